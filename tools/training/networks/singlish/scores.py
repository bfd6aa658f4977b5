"""Scores the LSTM on the dev comments, for its card."""

from collections.abc import Callable, Sequence
from pathlib import Path

from liyanna.conversion.english import EnglishModes
from liyanna.conversion.hybrid.engine import open_engine
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.neural.sentence_engine import SentenceEngine
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.scoring import score
from tools.corpora import read_rows

DEV_COMMENTS = "eval/comments-dev.tsv"

Rewrite = Callable[[list[list[Segment]], Options], list[list[Segment]]]


def lstm_scores(data: Path, zoo: Path) -> dict[str, float]:
    return rewrite_scores(read_rows(data / DEV_COMMENTS), zoo, SentenceEngine(zoo).convert)


def rewrite_scores(rows: Sequence[dict[str, str]], zoo: Path, rewrite: Rewrite) -> dict[str, float]:
    """`keep` is scored on all rows, and `translate` on those that hold English."""
    lattice, modes = open_engine(zoo), EnglishModes(zoo, LanguageModel(zoo))
    scores: dict[str, float] = {}
    for options in (Options(english="keep"), Options(english="translate")):
        chosen = [row for row in rows if row[options.english]]
        texts = rewrite(lattice.word_by_word([row["singlish"] for row in chosen], Options()), options)
        outputs = [Conversion(modes.apply(segments, options)).text for segments in texts]
        result = score(outputs, [row[options.english] for row in chosen])
        scores |= {f"dev_{options.english}_wer": result.wer, f"dev_{options.english}_bleu": result.bleu}
    return scores
