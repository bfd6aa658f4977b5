"""Reduces each pair to a row of counts, and any sum of such rows to the metrics."""

import unicodedata
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np
from sacrebleu.metrics import BLEU, CHRF, TER
from sacrebleu.metrics.base import Metric
from sacrebleu.metrics.bleu import BLEUScore

from liyanna.scoring.error_rates import closest, rate, words
from liyanna.scoring.meteor import meteor
from liyanna.scoring.schema import ScoreOptions
from liyanna.scoring.tokenizers import load_tokenizer

# How many counts each metric has in a row, in the row's order.
_WIDTHS = {
    "bleu": 10,  # two lengths, then matches and totals for four orders
    "meteor": 2,  # the score, and 1, so that a sum of rows gives the mean
    "wer": 2,  # edits and reference length
    "cer": 2,
    "chrf": 18,  # hypothesis, reference and shared n-grams for six orders
    "chrf_pp": 24,  # and for two orders of words
    "ter": 2,
}


def tidy(value: float) -> float:
    """Drop floating-point noise, so that a perfect BLEU is 100 and not 100.00000000000004."""
    return round(float(value), 10)


class Scorer:
    """Counts each pair once, for its own scores, the corpus's and the bootstrap's.

    The counts come from the two underscored methods on which sacreBLEU's own significance tests are built.
    """

    def __init__(self, options: ScoreOptions) -> None:
        self._options = options
        self._tokenize = load_tokenizer(options.tokenize)
        self._bleu = BLEU(lowercase=options.lowercase, effective_order=not options.raw, tokenize="none", force=True)
        # METEOR needs the tokens too, so BLEU is handed text that is already tokenized.
        self._bleu.tokenizer_signature = options.tokenize
        self._on_text: dict[str, Metric] = {"chrf": CHRF(lowercase=options.lowercase)}
        if options.chrf_pp:
            self._on_text["chrf_pp"] = CHRF(lowercase=options.lowercase, word_order=2)
        if options.ter:
            self._on_text["ter"] = TER()
        names = ["bleu", "meteor", "wer", "cer", *self._on_text]
        ends = list(accumulate(_WIDTHS[name] for name in names))
        self.columns = {name: slice(end - _WIDTHS[name], end) for name, end in zip(names, ends, strict=True)}
        self.width = ends[-1]
        self._reference_counts: set[int] = set()

    def count(self, hypothesis: str, references: Sequence[str]) -> tuple[list[float], int]:
        """A pair's row, and the index of its closest reference."""
        output = self._normalize(hypothesis)
        given = {index: self._normalize(text) for index, text in enumerate(references) if text.strip()}
        wanted = list(given.values())
        blanks = [""] * (len(references) - len(wanted)) if self._options.raw else []
        self._reference_counts.add(len(wanted + blanks))

        tokens, wanted_tokens = self._tokens(output), [self._tokens(reference) for reference in wanted]
        [bleu] = self._bleu._extract_corpus_statistics([tokens], [[text] for text in wanted_tokens + blanks])
        streams = [[text] for text in wanted + blanks]
        on_text = [metric._extract_corpus_statistics([output], streams)[0] for metric in self._on_text.values()]
        best_meteor = max(meteor(tokens.split(), reference.split()) for reference in wanted_tokens)

        output_words, wanted_words = words(output), [words(reference) for reference in wanted]
        word_edits, by_words = closest(output_words, wanted_words)
        wanted_characters = [" ".join(reference) for reference in wanted_words]
        character_edits, by_characters = closest(" ".join(output_words), wanted_characters)

        wer = [word_edits, len(wanted_words[by_words])]
        cer = [character_edits, len(wanted_characters[by_characters])]
        return [*bleu, best_meteor, 1, *wer, *cer, *chain(*on_text)], list(given)[by_words]

    def bleu(self, row: np.ndarray) -> BLEUScore:
        return self._bleu._compute_score_from_stats(row[self.columns["bleu"]].astype(int).tolist())

    def metrics(self, row: np.ndarray) -> dict[str, float]:
        """The scores of one row, or of the sum of several."""
        counts = row.tolist()
        return {
            "bleu": tidy(self.bleu(row).score),
            **{name: tidy(rate(*counts[self.columns[name]])) for name in ("meteor", "wer", "cer")},
            **{
                name: tidy(metric._compute_score_from_stats(counts[self.columns[name]]).score)
                for name, metric in self._on_text.items()
            },
        }

    def signatures(self) -> dict[str, str]:
        """sacreBLEU's signatures for all the pairs counted so far, by their fields in `Scores`."""
        signatures = {f"{name}_signature": metric.get_signature() for name, metric in self._on_text.items()}
        signatures["signature"] = self._bleu.get_signature()
        for signature in signatures.values():
            if len(self._reference_counts) > 1:
                signature.update("nrefs", "var")
            if not self._options.raw:
                signature.update("norm", "nfc")
        return {field: signature.format() for field, signature in signatures.items()}

    def _normalize(self, text: str) -> str:
        return text if self._options.raw else unicodedata.normalize("NFC", text)

    def _tokens(self, text: str) -> str:
        return self._tokenize((text.lower() if self._options.lowercase else text).rstrip())
