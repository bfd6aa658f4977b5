"""The default engine, and the one function that assembles it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from liyanna.conversion.hybrid import kernels
from liyanna.conversion.hybrid.batch import Batch, Draft
from liyanna.conversion.hybrid.constants import count
from liyanna.conversion.hybrid.hints import Hints
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.spelling import AS_TYPED
from liyanna.conversion.hybrid.passages import Passage, passages
from liyanna.conversion.hybrid.ranking.decoder import Decoder
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.conversion.hybrid.spacing import join_endings, split_run
from liyanna.conversion.hybrid.taught import Taught
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.detection import Detector
from liyanna.text.latin import plain
from liyanna.text.spans import split

CONTEXT_CHARACTERS = count("context characters")
_CONTEXT_SPANS = count("context spans")
_BATCH_WORDS = 1500
"""Longer input is decoded a batch at a time, so that the lattice stays small."""


class HybridEngine:
    def __init__(self, models: Models, detector: Detector) -> None:
        self.models, self.detector = models, detector
        self.decoder, self._hints = Decoder(models), Hints(models)

    def convert(self, texts: Iterable[str], options: Options) -> list[Conversion]:
        drafts = self._drafts(texts, options)
        if runs := [run for draft in drafts for run in draft.runs]:
            within = options.model_copy(
                update={"context": "", "unfinished": False, "suggestions": 0, "alternatives": 0}
            )
            spaced = self.word_by_word([" ".join(pieces) for _, pieces in runs], within)
            for (run, _), pieces in zip(runs, spaced, strict=True):
                _replace_run(run, join_endings(pieces, self.models.language, 0), options.alternatives)
        return [
            Conversion(
                join_endings(draft.segments, self.models.language, options.alternatives),
                draft.suggestions if options.suggestions else None,
            )
            for draft in drafts
        ]

    def word_by_word(self, texts: Iterable[str], options: Options) -> list[list[Segment]]:
        """With the white space as it was typed."""
        return [draft.segments for draft in self._drafts(texts, options)]

    def lay_out(self, texts: Iterable[str], options: Options, taught: Taught) -> Iterator[tuple[Draft, list[Passage]]]:
        """Each text's segments as far as they are settled, and its passages. Both begin with the context's."""
        context, read = taught.settle(split(options.context[-CONTEXT_CHARACTERS:])[-_CONTEXT_SPANS:])
        for text in texts:
            spans, segments = taught.settle(split(text))
            spans, segments = context + spans, read + segments
            leans = self._hints.leans(spans, taught.english)
            found = passages(spans, segments, leans, len(context), options.unfinished)
            for passage in (wanted := [each for each in found if len(each.words) > each.context]):
                passage.spans[:] = [index - len(context) for index in passage.spans]
            yield Draft(segments[len(context) :]), wanted

    def _drafts(self, texts: Iterable[str], options: Options) -> list[Draft]:
        taught = Taught(options, self._ends_in)
        drafts: list[Draft] = []
        batch: list[tuple[Draft, Passage]] = []
        size = 0
        for draft, found in self.lay_out(texts, options, taught):
            drafts.append(draft)
            for passage in found:
                batch.append((draft, passage))
                size += len(passage.words)
                if size >= _BATCH_WORDS:
                    Batch(self.decoder, self.detector, batch, options, taught).fill()
                    batch, size = [], 0
        if batch:
            Batch(self.decoder, self.detector, batch, options, taught).fill()
        return drafts

    def _ends_in(self, typed: str, ending: str) -> bool:
        """An entry for `dan` must not make දානවා, typed `danwa`, into a name with an ending."""
        token = self.models.spelling.usual_reading(plain(typed))[1]
        return token == AS_TYPED or self.models.language.vocabulary[token].endswith(ending)


def _replace_run(run: Segment, pieces: list[Segment], most: int) -> None:
    text = "".join([piece.text for piece in pieces])
    if any(piece.kind == "sinhala" for piece in pieces) and text != run.text:
        run.alternatives = [other for other in (run.text, *run.alternatives) if other != text][:most]
        run.text, run.kind, run.confidence = text, "sinhala", min(piece.confidence for piece in pieces)


def open_engine(zoo: Path) -> HybridEngine:
    """For the converter, the trainers and the tuner alike. Every kernel is ready when it returns."""
    with kernels.cached():
        engine = HybridEngine(Models.open(zoo), Detector(zoo))
        engine.convert(["mama heta"], Options(unfinished=True, suggestions=1))
        split_run("mama", 0, np.zeros(len(F)), engine.models)
        engine.models.language.log_prob(["", ""])
    return engine
