"""The only two changes to white space: an ending typed apart joins its word, and a run of words is split."""

import numpy as np

from liyanna.conversion.hybrid.constants import NATS_PER_STEP, count, listed, number, steps
from liyanna.conversion.hybrid.kernels import kernel
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.language import LanguageModel
from liyanna.conversion.hybrid.models.spelling import AS_TYPED, UNSEEN, Seen
from liyanna.conversion.hybrid.models.strings import find, pack
from liyanna.conversion.hybrid.obscenity import may_replace
from liyanna.conversion.hybrid.ranking.features import F
from liyanna.conversion.hybrid.readings import BOUND_ENDINGS
from liyanna.conversion.result import Segment

RUN_LETTERS = count("run letters")
_CLINGING, _FREE = listed("clinging"), listed("free")
_ENDINGS = BOUND_ENDINGS | _CLINGING
_PIECE_COST, _MARGIN = steps("run piece cost"), steps("run margin")
_PIECE_LETTERS, _COMPOUND = number("run piece letters"), number("run compound ending")
_SHORTEST_PIECE = 2


def join_endings(segments: list[Segment], language: LanguageModel, most: int) -> list[Segment]:
    """`gedara ta` → ගෙදරට. What was typed apart stays among the alternatives, of which there are at `most` so many."""
    result: list[Segment] = []
    for segment in segments:
        if segment.text in _ENDINGS and segment.kind == "sinhala" and len(result) > 1 and result[-1].source == " ":
            word, ending = result[-2], segment.text
            fits = ending in BOUND_ENDINGS or language.word_id(word.text + ending) >= 0
            if word.kind == "sinhala" and word.text and fits and may_replace(word.text, word.text + ending):
                others = [f"{word.text} {other}" for other in (ending, *segment.alternatives[:1])]
                others += [other + ending for other in word.alternatives if may_replace("", other + ending)]
                source, confidence = f"{word.source} {segment.source}", min(word.confidence, segment.confidence)
                others = list(dict.fromkeys(others))[:most]
                result[-2:] = [Segment(source, word.text + ending, "sinhala", others, word.pinned, confidence)]
                continue
        result.append(segment)
    return result


def split_run(source: str, first: int, features: np.ndarray, models: Models) -> list[str]:
    """The words run together in `source`, or [] unless they explain it better than its best reading,
    which has this `first` token and these features.

    Two words are often one compound, so those are split only after a word that never begins one.
    """
    if not source.isascii():
        return []
    cost, cuts = _cuts(models.spelling.seen, pack([source.lower()]).codes[:-1])
    pieces = [source[start:end] for start, end in zip([0, *cuts.tolist()], cuts.tolist(), strict=False)]
    if len(pieces) < 2:
        return []
    token, vocabulary = models.spelling.usual_reading(pieces[0].lower())[1], models.language.vocabulary
    parted = token != AS_TYPED and vocabulary[token] in _FREE and features[F.joined_ending] <= _COMPOUND
    as_one = features[F.spelling] + features[F.unigram] + features[F.new_syllables] + features[F.letters]
    as_one += max(features[F.new_name_odds], 0)
    likelier = len(source) >= _PIECE_LETTERS * len(pieces) and NATS_PER_STEP * (cost + _MARGIN) < -as_one
    if likelier and (len(pieces) > 2 or (parted and not features[F.joined])):
        return pieces
    # The second word's spelling may be one that was never seen.
    return [pieces[0], source[cuts[0] :]] if parted and features[F.joined] and vocabulary[first] in _FREE else []


@kernel
def _cuts(seen: Seen, letters: np.ndarray) -> tuple[int, np.ndarray]:
    """The cheapest way to cut the letters into spellings seen in real comments: its cost, and where each ends."""
    never = 1 << 20
    costs, back = np.full(len(letters) + 1, never, np.int64), np.zeros(len(letters) + 1, np.int64)
    costs[0] = -_PIECE_COST
    for start in range(len(letters)):
        for end in range(start + _SHORTEST_PIECE, len(letters) + 1 if costs[start] < never else 0):
            index = find(seen.spellings, letters, start, end)
            if index >= 0 and seen.cost[index] < UNSEEN and costs[start] + _PIECE_COST + seen.cost[index] < costs[end]:
                costs[end], back[end] = costs[start] + _PIECE_COST + seen.cost[index], start
    ends, first, end = np.empty(len(letters), np.int64), len(letters), len(letters)
    while end and costs[end] < never:
        first -= 1
        ends[first], end = end, back[end]
    return costs[-1], ends[first:]
