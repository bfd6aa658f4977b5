"""The word as English, whole or as a stem with a Sinhala ending: `bossta` → bossට."""

import re
from collections.abc import Iterator

import numpy as np

from liyanna.conversion.candidates import Feature, Query, new_rows
from liyanna.conversion.language_model import NATS_PER_STEP, LanguageModel
from liyanna.conversion.passages import Case
from liyanna.conversion.spelling_model import SpellingModel, letters_log_prob
from liyanna.tables import read_table
from liyanna.text.spans import Role

_MIN_STEM_LETTERS = 3
_SHORT_LETTERS = 2
_STRETCH = re.compile(r"(.)\1\1")
_MAX_LETTER_ODDS = 12.0


class EnglishSource:
    def __init__(self, language: LanguageModel, spelling: SpellingModel) -> None:
        self._language, self._spelling = language, spelling
        self._endings = {typed: ending for ending, spellings in read_table("endings") for typed in spellings.split()}

    def propose(self, query: Query) -> np.ndarray:
        if not query.words:
            return new_rows([], [])
        word, stems, texts, endings = zip(*self._readings(query), strict=True)
        owner = np.array(word)
        rows = new_rows(owner, [self._language.token(stem) for stem in stems])
        rows["english"], rows["second"], rows["text"] = True, endings, query.add_texts(list(texts))

        entry = np.array([self._spelling.english_words.get(stem, -1) for stem in stems])
        as_english = letters_log_prob(self._spelling.english_letters, query.letters, query.starts)[owner]
        as_singlish = letters_log_prob(self._spelling.singlish_letters, query.letters, query.starts)[owner]
        unlisted = entry < 0
        letter_odds = (as_english - as_singlish).clip(-_MAX_LETTER_ODDS, _MAX_LETTER_ODDS)
        in_class = rows["first"] == self._language.english
        cases = [query.words[index].case for index in word]

        features = rows["features"]
        features[:, Feature.ENGLISH] = 1
        features[:, Feature.ENGLISH_WORD] = -NATS_PER_STEP * self._spelling.english_cost[entry] * (in_class & ~unlisted)
        features[:, Feature.ENGLISH_CLASS] = in_class
        features[:, Feature.ENGLISH_UNLISTED] = unlisted
        features[:, Feature.LETTERS] = as_singlish * unlisted
        features[:, Feature.ENGLISH_LETTERS] = letter_odds
        features[:, Feature.UNLISTED_LETTERS] = letter_odds * unlisted
        features[:, Feature.ENGLISH_SHORT] = [len(stem) <= _SHORT_LETTERS for stem in stems]
        features[:, Feature.ENGLISH_TITLE] = [case is Case.TITLE for case in cases]
        features[:, Feature.ENGLISH_UPPER] = [case is Case.UPPER for case in cases]
        features[:, Feature.ENGLISH_STEM] = rows["second"] >= 0
        return rows

    def _unstretched(self, typed: str) -> str:
        """brooo → bro, goood → good"""
        if not _STRETCH.search(typed):
            return typed
        words = self._spelling.english_words
        known = [form for keep in (r"\1", r"\1\1") if (form := _STRETCH.sub(keep, typed)) in words]
        return min(known, key=lambda form: self._spelling.english_cost[words[form]], default=typed)

    def _readings(self, query: Query) -> Iterator[tuple[int, str, str, int]]:
        """The word's index, the English in it, the text to write, and the ending's token or -1."""
        for index, (word, typed) in enumerate(zip(query.words, query.plain, strict=True)):
            yield index, self._unstretched(typed), word.text, -1
            if word.role is Role.ENDING or typed != word.text.lower():
                continue
            for stem in self._spelling.english_words.prefixes(typed):
                ending = self._endings.get(typed[len(stem) :])
                # `submitt` is a doubled letter, not submitට.
                if ending and len(stem) >= _MIN_STEM_LETTERS and typed != stem + stem[-1]:
                    yield index, stem, word.text[: len(stem)] + ending, self._language.token(ending)
