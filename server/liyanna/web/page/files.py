"""Takes a file apart for the page, and puts it together again.

In between, the page converts the texts through the public API, which gives it a progress bar. The file travels with
both requests, so nothing is stored and any replica can answer either one.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable
from io import BytesIO
from itertools import islice
from typing import Any, ClassVar, Literal

from flask import Response
from pydantic import BaseModel, ConfigDict, Field, PositiveInt, field_validator
from pydantic_core import PydanticSerializationError, to_json

from liyanna.files import FORMATS, FileError, Layout, Note, Source, format_of, texts_in, with_texts
from liyanna.files.corpora import corpus_format, corpus_rows
from liyanna.files.tables.delimiter import DECLARABLE_DELIMITERS
from liyanna.files.word_lists import words_to_translate
from liyanna.web.admission import cost
from liyanna.web.admission.gate import perform
from liyanna.web.api.bodies import read_body
from liyanna.web.errors import Refusal

MAX_FILE_BYTES = 1_000_000
MAX_CORPUS_BYTES = 3_000_000
"""Lines to score are mostly Sinhala, which takes three bytes a character."""
MAX_UNPACKED_BYTES = 5_000_000
MAX_LINES = 50_000
MAX_TEXTS = 50_000
MAX_CHARACTERS = 1_000_000
MAX_COLUMNS = 200
MAX_DELIMITERS = 250_000
"""These bound a table's cells without reading it. A megabyte of commas would take seconds, and 200 MB."""
MAX_WORD_LIST_BYTES = 100_000
_DELIMITERS = DECLARABLE_DELIMITERS.encode()
_SPLIT_BODY_BYTES = 2 * MAX_FILE_BYTES
_JOIN_BODY_BYTES = 8 * MAX_FILE_BYTES
"""Room for the file and its conversion: Sinhala takes three bytes a character."""

Reply = dict[str, Any]


class Upload(BaseModel):
    model_config = ConfigDict(extra="forbid")
    most_bytes: ClassVar[int] = MAX_FILE_BYTES

    name: str = Field(max_length=1000)
    content: bytes
    format: Literal["text"] | None = None
    """Overrules what the name and the start of the file say."""
    columns: list[str] = Field([], max_length=MAX_COLUMNS)
    sheets: list[str] = Field([], max_length=MAX_COLUMNS)
    header: bool = True
    header_row: PositiveInt | None = None
    add_column: bool = False

    @field_validator("content", mode="before")
    @classmethod
    def _from_base64(cls, content: object) -> object:
        return b64decode(content, validate=True) if isinstance(content, str) else content

    def layout(self, format: str) -> Layout:
        columns, sheets = tuple(self.columns), tuple(self.sheets)
        return Layout(format, columns, None, self.header, self.header_row, sheets, self.add_column)


class ConvertedUpload(Upload):
    texts: list[str] = Field(max_length=MAX_TEXTS)


class CorpusUpload(Upload):
    most_bytes = MAX_CORPUS_BYTES

    per_line: int | None = Field(None, ge=1, le=10)


def split() -> Response:
    """The file's texts; or, if the user must first choose a sheet, columns or the header, that question."""
    upload = read_body(Upload, _SPLIT_BODY_BYTES)

    def work(source: Source) -> Reply:
        texts = texts_in(source)
        _check(len(texts), MAX_TEXTS, "texts to convert")
        _check(sum(map(len, texts)), MAX_CHARACTERS, "characters to convert")
        return {"texts": texts}

    return _answer(upload, lambda: format_of(upload.name, upload.content[:4096]), work, empty={"texts": []})


def join() -> Response:
    """The file with converted texts in place of its own."""
    upload = read_body(ConvertedUpload, _JOIN_BODY_BYTES)

    def work(source: Source) -> Reply:
        content = with_texts(source, upload.texts, bom=source.layout.wants_bom or None)
        return {"base64": b64encode(content).decode()} if source.layout.is_zipped else {"content": content.decode()}

    return _answer(upload, lambda: format_of(upload.name, upload.content[:4096]), work)


def rows() -> Response:
    """Outputs or references to score: the lines of a text, or the chosen columns of a table."""
    upload = read_body(CorpusUpload, 2 * MAX_CORPUS_BYTES)

    def work(source: Source) -> Reply:
        found = list(islice(corpus_rows(source, upload.per_line), MAX_LINES + 1))
        _check(len(found), MAX_LINES, "lines")
        _check(sum(len(row.values) for row in found), MAX_DELIMITERS, "cells")
        _check(sum(len(value) for row in found for value in row.values), MAX_CHARACTERS, "characters")
        # A text's blank last line can be an empty output.
        while source.layout.is_table and found and not found[-1].names:
            found.pop()
        return {"rows": [row.values for row in found], "first_line": found[0].line if found else 1}

    return _answer(upload, lambda: corpus_format(upload.name), work, empty={"rows": []})


def words() -> Response:
    """The entries of a list of words to translate."""
    upload = read_body(Upload, _SPLIT_BODY_BYTES)

    def work(source: Source) -> Reply:
        _check(len(upload.content), MAX_WORD_LIST_BYTES, "bytes")
        return {"words": words_to_translate(source.lines(), source.note)}

    return _answer(upload, lambda: "text", work)


def _answer(
    upload: Upload, format: Callable[[], str], work: Callable[[Source], Reply], empty: Reply | None = None
) -> Response:
    """With `empty`, a choice that the user has yet to make is asked for beside that, and is no error."""
    notes: list[Note] = []

    def reply() -> Reply:
        layout = source.layout
        known: Reply = {"format": layout.format, "options": FORMATS[layout.format].options, "ask": None, "columns": []}
        try:
            answer = work(source)
        except FileError as error:
            if empty is None or not (question := _question(error, layout)):
                raise
            answer = empty | question
        return known | answer | {"notes": [{"cause": note.cause, "message": note.message} for note in notes]}

    try:
        _check(len(upload.content), upload.most_bytes, "bytes")
        layout = upload.layout(upload.format or format())
        source = Source(BytesIO(upload.content), layout, note=notes.append, max_unpacked=MAX_UNPACKED_BYTES)
        return Response(to_json(perform(_cost(upload, source), reply)), mimetype="application/json")
    except FileError as error:
        raise _refusal(upload, error) from error
    except PydanticSerializationError as error:  # JSON can escape what the API's JSON refuses.
        raise _refusal(upload, FileError("texts", "a string in it holds half a surrogate pair")) from error


def _cost(upload: Upload, source: Source) -> cost.Cost:
    """Raises for a file that is past a limit."""
    if source.layout.is_zipped:
        return cost.of_zipped_file(source.archive.unpacked)
    _check(lines := len(upload.content.splitlines()), MAX_LINES, "lines")
    delimiters = sum(map(upload.content.count, _DELIMITERS)) if source.layout.is_table else 0
    _check(delimiters, MAX_DELIMITERS, "commas and other delimiters")
    return cost.of_file(len(upload.content), lines, cells=lines + delimiters if source.layout.is_table else 0)


def _question(error: FileError, layout: Layout) -> Reply | None:
    if error.cause == "sheet" and not layout.sheets:
        return {"ask": "sheet", "sheets": error.details["sheets"]}
    names = error.details.get("columns")
    if not names or (error.cause == "column" and layout.columns):
        return None
    _check(len(names), MAX_COLUMNS, "columns")
    # A table's names can be blank or repeated, so its columns go by number.
    columns = [
        {"label": name or f"Column {number}", "value": str(number) if layout.is_table else name}
        for number, name in enumerate(names, 1)
    ]
    return {"ask": error.cause, "columns": columns, "header_row": error.details.get("header_row")}


def _check(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise FileError("too_large", f"it is over the limit of {limit:,} {unit}", limit=limit, unit=unit)


def _refusal(upload: Upload, error: FileError) -> Refusal:
    status, code = (413, "too_large") if error.cause == "too_large" else (422, "invalid_request")
    refusal = Refusal(status, code, f"{upload.name}: {error}")
    details = {name: value for name, value in error.details.items() if name != "columns"}
    refusal.body["error"] |= {"cause": error.cause, **details}
    return refusal
