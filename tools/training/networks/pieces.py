"""Learns SentencePiece pieces."""

import io
from collections.abc import Iterable

from sentencepiece import SentencePieceTrainer

from liyanna.conversion.neural.pieces import SPACE, Pieces


def learn_pieces(slots: Iterable[str], size: int) -> Pieces:
    """Byte-pair encoding, with at most `size` pieces."""
    model = io.BytesIO()
    SentencePieceTrainer.train(
        sentence_iterator=(slot.replace(" ", SPACE) for slot in slots if slot),
        model_writer=model,
        model_type="bpe",
        vocab_size=size,
        hard_vocab_limit=False,
        character_coverage=1.0,
        treat_whitespace_as_suffix=True,
        # The default rules would drop joiners, and cut words at them.
        normalization_rule_name="identity",
        split_by_unicode_script=False,
        bos_id=-1,
        eos_id=-1,
        num_threads=1,
        minloglevel=2,
    )
    return Pieces(model.getvalue())
