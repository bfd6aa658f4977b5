"""The converter: Singlish in, Sinhala out."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, get_args

from liyanna.conversion import neural
from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.hybrid.exact import convert_exactly
from liyanna.conversion.hybrid.suggestions import offer_reading
from liyanna.conversion.options import Engine, EnglishMode, Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.zoo import SHIPPED_ZOO, Card, read_card


class Converter:
    """Loads the models once. It keeps nothing between calls, so threads and forked workers can share one."""

    english_modes: tuple[EnglishMode, ...] = get_args(EnglishMode)

    def __init__(self, zoo: Path | str = SHIPPED_ZOO) -> None:
        self.zoo = Path(zoo).resolve()
        self._hybrid = open_engine(self.zoo)
        self._english = EnglishModes(self.zoo, self._hybrid.models.language)
        self._networks: dict[Engine, neural.NetworkEngine] = {}
        self._loading = Lock()
        networks = neural.ENGINES if neural.installed() else ()
        self.engines: tuple[Engine, ...] = ("hybrid", "exact", *networks)
        self.cards: dict[str, Card] = {each.model.folder.name: each.model.card for each in self._hybrid.models}
        self.cards |= {name: read_card(self.zoo / name) for name in networks} | {"english": self._english.card}

    def __reduce__(self) -> tuple[Any, ...]:
        """Only the zoo's place is pickled, and each process opens it once."""
        return _shared, () if self.zoo == SHIPPED_ZOO.resolve() else (self.zoo,)

    def load_networks(self) -> None:
        """Load the networks that are installed now, and not on first use: a server does so before it forks."""
        for engine in self.engines:
            if engine in neural.ENGINES:
                self._network(engine)

    def convert(self, text: str, **options: Any) -> Conversion:
        """`options` are the fields of `Options`."""
        return self.convert_many([text], **options)[0]

    def convert_many(self, texts: Iterable[str], **options: Any) -> list[Conversion]:
        """Gives what `convert` gives for each text, faster."""
        if isinstance(texts, str):
            raise TypeError("convert_many takes a list of texts; use convert for one")
        chosen, texts = Options(**options), list(texts)
        for number, text in enumerate(texts):
            if not isinstance(text, str):
                which = f"texts[{number}]" if len(texts) > 1 else "the text"
                hint = ". Is it a missing value? In pandas, call .fillna('') first" if _is_missing(text) else ""
                raise TypeError(f"{which} must be a str, not {type(text).__name__}{hint}")
        if not chosen.only_singlish:
            return self._convert(texts, chosen)
        wanted = [self._hybrid.detector.detect(text).singlish for text in texts]
        converted = iter(self._convert([text for text, yes in zip(texts, wanted, strict=True) if yes], chosen))
        return [next(converted) if yes else _untouched(text, chosen) for text, yes in zip(texts, wanted, strict=True)]

    def _convert(self, texts: list[str], options: Options) -> list[Conversion]:
        if options.engine == "hybrid":
            results = self._hybrid.convert(texts, options)
        else:
            if options.engine == "exact":
                segments = [convert_exactly(text, options) for text in texts]
            else:
                segments = self._network(options.engine).convert(self._hybrid.word_by_word(texts, options), options)
            results = [Conversion(each, [] if options.suggestions else None) for each in segments]
        for result in results:
            if options.english != "keep" or options.translate:
                result.segments = self._english.apply(result.segments, options)
            if options.suggestions:
                offer_reading(result, options.suggestions)
        return results

    def _network(self, engine: Engine) -> neural.NetworkEngine:
        with self._loading:
            if engine not in self._networks:
                self._networks[engine] = neural.open_engine(engine, self.zoo, self._hybrid.models.language)
            return self._networks[engine]


def _is_missing(value: object) -> bool:
    return value is None or isinstance(value, float) or type(value).__name__ in ("NAType", "NaTType")


def _untouched(text: str, options: Options) -> Conversion:
    return Conversion([Segment(text, text, "other")] if text else [], [] if options.suggestions else None)


@cache
def _shared(zoo: Path = SHIPPED_ZOO) -> Converter:
    return Converter(zoo)


def convert(text: str, **options: Any) -> Conversion:
    """Convert with the shipped models, which the first call loads."""
    return _shared().convert(text, **options)
