"""What each route of the API does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel
from pydantic_core import to_json

from liyanna.conversion.hybrid import CONTEXT_CHARACTERS
from liyanna.conversion.options import Options
from liyanna.detection import Detector
from liyanna.scoring import score_request
from liyanna.scoring.schema import Scores
from liyanna.transliteration import PREFIX
from liyanna.web.admission.lanes import in_turn, with_rests
from liyanna.web.admission.limits import SUGGESTIONS, Limits
from liyanna.web.admission.rate_limit import charge
from liyanna.web.admission.workload import check_taught_characters, compared_characters, screen_pairs
from liyanna.web.api import schema
from liyanna.web.api.suggestions import SINHALA, Suggesters
from liyanna.web.errors import Refusal, too_large
from liyanna.web.process.monitoring import note_characters
from liyanna.zoo import Model

if TYPE_CHECKING:
    from liyanna import Converter

# Work is sized for the queues in characters of ordinary conversion.
NETWORK_WEIGHT = 4
"""A character that a network converts alone."""
TEXT_WEIGHT = 10
"""A text of a batch, however short."""
SCORE_WEIGHT = 1000
"""A score request, however short: it may load a tokenizer, or draw a thousand samples."""

SCORED_PER_CHARGED = 20
"""Scoring is that much cheaper than converting, so the largest request takes under half of the default allowance."""


@dataclass(frozen=True)
class Operation:
    """A route. With a `request` model it is a POST. `answer` is given the validated body, or else `parameters`."""

    path: str
    answer: Callable[..., bytes]
    reply: type[BaseModel]
    request: type[BaseModel] | None = None
    max_bytes: int = 0
    screen: Callable[[Any], None] | None = None
    parameters: type[BaseModel] | None = None
    """Those that `path` names in braces, and the query's."""


class Api:
    """Each answer is JSON, and its docstring is the route's summary in /openapi.json."""

    def __init__(
        self, converter: "Converter", detector: Detector, languages: Mapping[str, Model], limits: Limits
    ) -> None:
        self._converter = converter
        self._detector = detector
        self._limits = limits
        self._suggesters = Suggesters(converter, languages)
        self._models = schema.ModelsReply(
            version=version("liyanna"),
            engines=list(converter.engines),
            english_modes=list(converter.english_modes),
            languages=self._suggesters.languages,
            limits=limits,
            models={
                **converter.cards,
                "detector": detector.card,
                **{PREFIX + code: model.card for code, model in languages.items()},
            },
        )

    def operations(self) -> list[Operation]:
        limits = self._limits

        def post(
            path: str, answer: Callable[..., bytes], request: type[BaseModel], reply: type[BaseModel]
        ) -> Operation:
            return Operation(path, answer, reply, schema.limited(request, limits), limits.body_bytes)

        score = post("/v1/score", self.score, schema.ScoreRequest, Scores)
        return [
            post("/v1/convert", self.convert, schema.ConvertRequest, schema.ConvertReply),
            post("/v1/convert/batch", self.convert_batch, schema.BatchRequest, schema.BatchReply),
            post("/v1/detect", self.detect, schema.DetectRequest, schema.DetectReply),
            replace(score, max_bytes=limits.score_body_bytes, screen=partial(screen_pairs, limits)),
            Operation("/tl/{language}/{word}", self.transliterate, schema.WordReply, parameters=schema.WordRequest),
            Operation("/v1/models", self.models, schema.ModelsReply),
            Operation("/healthz", self.health, schema.HealthReply),
        ]

    def convert(self, body: schema.ConvertRequest) -> bytes:
        """Convert one text."""
        size, options = self._admit_conversion("text", [body.text], body)
        return in_turn(size, lambda: to_json(self._converter.convert(body.text, **options).as_dict()))

    def convert_batch(self, body: schema.BatchRequest) -> bytes:
        """Convert several texts with the same options."""
        size, options = self._admit_conversion("texts", body.texts, body)

        def job() -> bytes:
            return to_json({"results": [one.as_dict() for one in self._converter.convert_many(body.texts, **options)]})

        return in_turn(size, job)

    def detect(self, body: schema.DetectRequest) -> bytes:
        """Tell whether each text is Singlish."""
        size = self._admit("texts", body.texts, self._limits.characters, "characters in all")
        return in_turn(size, lambda: to_json({"results": [self._detector.detect(text) for text in body.texts]}))

    def score(self, body: schema.ScoreRequest) -> bytes:
        """Score outputs against references: BLEU, chrF, METEOR, WER and CER."""
        characters = compared_characters(map(vars, body.pairs), body.tokenize, self._limits)
        charge(characters // SCORED_PER_CHARGED)
        note_characters(characters)
        return in_turn(characters + SCORE_WEIGHT, lambda: to_json(score_request(body, with_rests)), scoring=True)

    def transliterate(self, asked: schema.WordRequest) -> bytes:
        """Give one word's candidates, as Varnam and IndicXlit do."""
        language, suggesters = asked.language, self._suggesters
        if language not in suggesters.languages:
            raise Refusal(404, "not_found", f"language: this server offers {', '.join(suggesters.languages)}")
        word = asked.word.strip()  # Clients put a space before a lone dot, which a URL would otherwise lose.
        size = self._admit("word", [word], self._limits.characters, "characters")
        size *= 1 if language == SINHALA else NETWORK_WEIGHT
        suggesters.load(language)  # Outside the queue, where comments would wait for it.
        result = in_turn(size, lambda: suggesters.suggest(language, word))[: min(asked.num_suggestions, SUGGESTIONS)]
        at = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} +0000 UTC"
        output = [schema.WordOutput(source=word, target=result)]
        return to_json(schema.WordReply(success=True, error="", at=at, input=word, result=result, output=output))

    def models(self) -> bytes:
        """List the engines, English modes and languages on offer, the limits, and each model's card."""
        return to_json(self._models)

    def health(self) -> bytes:
        """Answer once the models are loaded."""
        return to_json({"status": "ok"})

    def _admit_conversion(self, field: str, texts: Sequence[str], body: Options) -> tuple[int, dict[str, Any]]:
        for option, offered in ("engine", self._converter.engines), ("english", self._converter.english_modes):
            if getattr(body, option) not in offered:
                raise Refusal(422, "invalid_request", f"{option}: this server offers {', '.join(offered)}")
        if body.engine == "hybrid":
            size = self._admit(field, texts, self._limits.characters, "characters in all")
        else:
            unit = f"characters with engine={body.engine}"
            size = NETWORK_WEIGHT * self._admit(field, texts, self._limits.network_characters, unit)
        check_taught_characters(texts, body, self._limits.taught_characters)
        context = min(len(body.context), CONTEXT_CHARACTERS) * len(texts)
        entries = len(body.dictionary) + sum(map(len, body.prefer.values())) + len(body.translate)
        return size + context + entries, {name: getattr(body, name) for name in Options.model_fields}

    def _admit(self, field: str, texts: Sequence[str], limit: int, unit: str) -> int:
        """Hold the texts to the limit, charge the client for them, and give their size for the queue."""
        characters = sum(map(len, texts))
        if characters > limit:
            raise too_large(field, limit, unit)
        charge(characters)
        note_characters(characters)
        return characters + TEXT_WEIGHT * len(texts)
