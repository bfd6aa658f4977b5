"""Writes the cells of a sheet."""

import re

from liyanna.files.errors import FileError
from liyanna.files.office.runs import Runs
from liyanna.files.office.sheets import Styled, stored_form
from liyanna.files.office.xml import text_element
from liyanna.files.pieces import Slot

LONGEST_CELL = 32_767

_PREFIX = re.compile(r"(</?)(?:[\w.-]+:)?")


def text_cell(prefix: str, place: str, style: str, styled: Styled) -> str:
    """The text is inside the cell. So it is never a formula, and other cells that shared the old text keep that."""
    if len(styled.text) > LONGEST_CELL:
        raise FileError(
            "too_large", f"cell {place} would be longer than the {LONGEST_CELL:,} characters that Excel takes"
        )
    runs = "".join(_run(prefix, format, text) for format, text in styled.runs)
    content = runs or text_element(prefix, stored_form(styled.text))
    attributes = f'r="{place}"' + (f' s="{style}"' if style.isdecimal() else "")
    return f'<{prefix}c {attributes} t="inlineStr"><{prefix}is>{content}</{prefix}is></{prefix}c>'


def _run(prefix: str, format: str, text: str) -> str:
    format = _PREFIX.sub(lambda tag: tag[1] + prefix, format)  # It may come from a part with another prefix.
    return f"<{prefix}r>{format}{text_element(prefix, stored_form(text))}</{prefix}r>"


def cell_slot(prefix: str, place: str, style: str, styled: Styled, raw: str | None) -> Slot:
    """Without `raw`, it is a new cell."""
    runs = Runs([text for _, text in styled.runs] or [styled.text])

    def encode(converted: str) -> str:
        texts = runs.shared_out(converted)
        new = Styled(
            "".join(texts), tuple((format, text) for (format, _), text in zip(styled.runs, texts, strict=False))
        )
        return text_cell(prefix, place, style, new)

    return Slot(runs.text, raw or text_cell(prefix, place, style, styled), encode)
