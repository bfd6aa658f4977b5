"""Compiles the patterns that Python and JavaScript share. data/patterns.tsv describes their syntax."""

import re
from functools import cache

from liyanna.tables import read_table

_NAMED = dict(read_table("patterns"))
_NAME = re.compile(r"\{([a-z][a-z ]+)\}")
_CODE_POINT = re.compile(r"\\u\{([0-9A-F]+)\}")


def expand(pattern: str) -> str:
    """Write out the names and alternatives, which leaves what JavaScript compiles."""
    # Odd pieces are names, whose spaces separate nothing.
    pieces = _NAME.split(pattern)
    body = "".join(expand(_NAMED[piece]) if odd % 2 else piece.replace(" ", "|") for odd, piece in enumerate(pieces))
    return f"(?:{body})" if any(" " in piece for piece in pieces[::2]) else body


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(_CODE_POINT.sub(lambda found: chr(int(found[1], 16)), expand(pattern)))
