"""The ways to cut text into tokens. Each takes a line and returns its tokens with spaces between them."""

import re
from collections.abc import Callable
from functools import cache, partial

import regex
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
from sacrebleu.tokenizers.tokenizer_char import TokenizerChar
from sacrebleu.tokenizers.tokenizer_intl import TokenizerV14International
from sacrebleu.tokenizers.tokenizer_re import TokenizerRegexp
from sacrebleu.tokenizers.tokenizer_ter import TercomTokenizer

from liyanna.scoring.schema import TokenizerName
from liyanna.text.units import latin_units, sinhala_units

Tokenizer = Callable[[str], str]

_RUN = regex.compile(r"(?P<sinhala>\p{Sinhala}[\p{Sinhala}\u200c\u200d]*)|(?P<latin>[A-Za-z]+)|\d+|\S[\p{M}\p{EMod}]*")


@cache
def load_tokenizer(name: TokenizerName) -> Tokenizer:
    makers: dict[TokenizerName, Callable[[], Tokenizer]] = {
        "intl": TokenizerV14International,
        "13a": Tokenizer13a,
        "char": TokenizerChar,
        "unit": lambda: _units,
        "moses": partial(_moses, whole_words=True),
        "moses-stock": partial(_moses, whole_words=False),
        "none": lambda: str,
    }
    return makers[name]()


def forget_texts() -> None:
    """Empty the caches in which sacreBLEU keeps the last 65,536 lines: a server must not hold on to users' text."""
    for tokenizer in (TokenizerV14International, Tokenizer13a, TokenizerRegexp, TokenizerChar, TercomTokenizer):
        tokenizer.__call__.cache_clear()


def _units(line: str) -> str:
    tokens = []
    for run in _RUN.finditer(line):
        if run["sinhala"]:
            tokens += sinhala_units(run[0])
        elif run["latin"]:
            tokens += latin_units(run[0])
        else:
            tokens.append(run[0])
    return " ".join(tokens)


def _moses(whole_words: bool) -> Tokenizer:
    from sacremoses import MosesTokenizer  # Slow to import, and seldom asked for.

    moses = MosesTokenizer()
    # sacremoses builds these two sets again for every token that ends in a dot.
    letters, small_letters = frozenset(moses.IsAlpha), frozenset(moses.IsLower)
    moses.isanyalpha = lambda text: not letters.isdisjoint(text)
    moses.islower = small_letters.issuperset
    if whole_words:
        # Moses puts spaces round every character that it does not know as a letter, and so cuts ශ්‍රී at the joiner.
        unknown, padded = moses.PAD_NOT_ISALNUM
        moses.PAD_NOT_ISALNUM = re.compile(f"(?![\u0d81-\u0df3\u200c\u200d]){re.compile(unknown).pattern}"), padded
    return partial(moses.tokenize, return_str=True, escape=False)
