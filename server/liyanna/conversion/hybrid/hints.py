"""Finds the words that should stay as typed whatever they could spell: acronyms, brands, and English that is named."""

from liyanna.conversion.hybrid.constants import count, listed, steps
from liyanna.conversion.hybrid.models import Models
from liyanna.conversion.hybrid.models.spelling import AS_TYPED, UNSEEN
from liyanna.conversion.hybrid.passages import is_shouted
from liyanna.tables import read_table
from liyanna.text.spans import Role, Span

_CERTAIN, _LISTED = count("certain lean"), count("listed lean")
_ACRONYM_LETTERS = count("acronym letters")
_COMMON_SPELLING, _COMMON_WORD = steps("common spelling cost"), steps("common word cost")
_MARKERS, _BRANDS, _MODELS = listed("marker"), listed("brand"), listed("model")
_ACRONYMS = frozenset(entry.lower() for _, entries in read_table("english_acronyms") for entry in entries.split())
_VOWELS = frozenset("aeiou")
_NOTHING = Span("", Role.GAP)


class Hints:
    def __init__(self, models: Models) -> None:
        self._usual, self._unigram_cost = models.spelling.usual_reading, models.language.ngrams.unigram_cost

    def leans(self, spans: list[Span], named: frozenset[str]) -> dict[int, int]:
        """Span → nats in favour of English. `named` holds the words of the `translate` option."""
        leans, shouted = {}, None
        for index, (text, role) in enumerate(spans):
            if role is not Role.WORD:
                continue
            word = text.lower()
            if len(text) > 1 and text.isupper():
                shouted = is_shouted(spans) if shouted is None else shouted
                if not shouted and (lean := self._acronym_lean(spans, index)):
                    leans[index] = lean
                    continue
            if word in _BRANDS and self._is_brand(spans, index):
                leans[index] = _CERTAIN
            elif word in named:
                token = self._usual(word)[1]
                if token == AS_TYPED or self._unigram_cost[token] > _COMMON_WORD:
                    leans[index] = _LISTED
        return leans

    def _is_singlish(self, text: str, most_cost: int) -> bool:
        cost, token = self._usual(text.lower())
        return cost < most_cost and token != AS_TYPED

    def _acronym_lean(self, spans: list[Span], index: int) -> int:
        """For capitals in a lower-case comment, which are also how people stress a word, or a few in a row."""
        word, following = spans[index].text.lower(), _beside(spans, index, 1).text
        everyday, is_listed = self._is_singlish(word, _COMMON_SPELLING), word in _ACRONYMS
        for text in (_beside(spans, index, -1).text, following):
            stressed = len(text) > 1 and text.isupper() and text.lower() not in _ACRONYMS
            if stressed and not _VOWELS.isdisjoint(text.lower()) and self._is_singlish(text, _COMMON_SPELLING):
                return _CERTAIN if is_listed and not everyday else 0
        if following in _MARKERS and (is_listed or len(word) < _ACRONYM_LETTERS):
            return _CERTAIN
        if everyday:
            return _LISTED if is_listed else 0
        unlike_a_word = len(word) < _ACRONYM_LETTERS or (
            len(word) == _ACRONYM_LETTERS and not self._is_singlish(word, UNSEEN)
        )
        return _CERTAIN if is_listed or unlike_a_word else 0

    def _is_brand(self, spans: list[Span], index: int) -> bool:
        text, (following, role) = spans[index].text, _beside(spans, index, 1)
        if not self._is_singlish(text, UNSEEN):
            return True
        if following.lower() in _MODELS or following.lower() in _BRANDS:
            return not (text.islower() and following.islower()) or following in _BRANDS
        in_middle = _beside(spans, index, -1).role is Role.WORD
        return text[0].isupper() and (role is Role.CODE or (in_middle and following in _MARKERS))


def _beside(spans: list[Span], index: int, step: int) -> Span:
    """The span one space away."""
    other = index + 2 * step
    return spans[other] if 0 <= other < len(spans) and spans[index + step].text == " " else _NOTHING
