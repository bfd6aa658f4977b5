"""What each of the API's own routes does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pydantic import BaseModel
from pydantic_core import to_json

from liyanna import __version__, scoring
from liyanna.conversion import neural
from liyanna.conversion.neural.catalogue import PREFIX
from liyanna.conversion.options import Options
from liyanna.detection import Detector
from liyanna.scoring.schema import Scores
from liyanna.web.admission import cost
from liyanna.web.admission.gate import perform
from liyanna.web.admission.lanes import with_rests
from liyanna.web.admission.limits import Limits
from liyanna.web.admission.sizes import check_taught_characters, compared_characters, screen_pairs
from liyanna.web.api import schema
from liyanna.web.api.borrowed import BorrowedApi
from liyanna.web.api.operation import Operation
from liyanna.web.api.suggestions import Suggesters
from liyanna.web.errors import Refusal, too_large
from liyanna.zoo import Model

if TYPE_CHECKING:
    from liyanna import Converter


class Api:
    def __init__(
        self, converter: "Converter", detector: Detector, languages: Mapping[str, Model], limits: Limits
    ) -> None:
        self._converter = converter
        self._detector = detector
        self._limits = limits
        self._suggesters = Suggesters(converter, languages)
        offer = schema.ModelsReply(
            version=__version__,
            engines=list(converter.engines),
            english_modes=list(converter.english_modes),
            languages=self._suggesters.languages,
            limits=limits,
            models={
                **converter.cards,
                "detector": detector.card,
                **{PREFIX + code: languages[code].card for code in self._suggesters.languages if code in languages},
            },
        )
        self._models = to_json(offer)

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
            *BorrowedApi(self._suggesters, limits).operations(),
            Operation("/v1/models", self.models, schema.ModelsReply),
            Operation("/healthz", self.health, schema.HealthReply),
        ]

    def convert(self, body: schema.ConvertRequest) -> bytes:
        """Convert one text."""
        return self._convert("text", [body.text], body, lambda results: results[0])

    def convert_batch(self, body: schema.BatchRequest) -> bytes:
        """Convert several texts with the same options."""
        return self._convert("texts", body.texts, body, lambda results: {"results": results})

    def detect(self, body: schema.DetectRequest) -> bytes:
        """Tell whether each text is Singlish."""
        _hold_to_limit("texts", body.texts, self._limits.characters, "characters in all")
        price = cost.of_detection(body.texts)
        return perform(price, lambda: to_json({"results": [self._detector.detect(text) for text in body.texts]}))

    def score(self, body: schema.ScoreRequest) -> bytes:
        """Score outputs against references: BLEU, chrF, METEOR, WER and CER, and on request chrF++ and TER."""
        characters = compared_characters(map(vars, body.pairs), vars(body), self._limits)
        price = cost.of_scoring(characters, has_baseline=body.pairs[0].baseline is not None)
        return perform(price, lambda: to_json(scoring.score_request(body, with_rests)))

    def models(self) -> bytes:
        """List the engines, English modes and languages on offer, the limits, and each model's card."""
        return self._models

    def health(self) -> bytes:
        """Answer once the models are loaded."""
        return to_json({"status": "ok"})

    def _convert(self, field: str, texts: Sequence[str], body: Options, shape: Callable[[list], object]) -> bytes:
        if body.engine not in self._converter.engines:
            raise Refusal(422, "invalid_request", f"engine: {neural.NetworksMissing(body.engine)}")
        if body.engine in neural.ENGINES:
            _hold_to_limit(field, texts, self._limits.network_characters, f"characters with engine={body.engine}")
        _hold_to_limit(field, texts, self._limits.characters, "characters in all")
        check_taught_characters(texts, body, self._limits.taught_characters)
        options = {name: getattr(body, name) for name in Options.model_fields}

        def job() -> bytes:
            return to_json(shape([result.as_dict() for result in self._converter.convert_many(texts, **options)]))

        return perform(cost.of_conversion(texts, body), job)


def _hold_to_limit(field: str, texts: Sequence[str], limit: int, unit: str) -> None:
    if sum(map(len, texts)) > limit:
        raise too_large(field, limit, unit)
