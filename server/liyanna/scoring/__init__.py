"""BLEU, chrF, METEOR, WER and CER, computed so that they are right for Sinhala."""

from liyanna.scoring.corpus import score, score_request

__all__ = ["score", "score_request"]
