"""Takes a file apart for the page, and puts it together again.

In between, the page converts the texts through the public API, which gives it a progress bar. The file travels with
both requests, so nothing is stored and any replica can answer either one.
"""

from base64 import b64decode
from collections.abc import Callable
from typing import Any

from flask import Response
from pydantic import BaseModel, ConfigDict, Field, field_validator
from pydantic_core import PydanticSerializationError, to_json

from liyanna.files import ColumnError, FileError, Layout, format_of, texts_in, with_texts
from liyanna.files.header import DECLARABLE_DELIMITERS
from liyanna.web.admission.lanes import in_turn
from liyanna.web.api.bodies import read_body
from liyanna.web.errors import Refusal, too_large

MAX_FILE_BYTES = 1_000_000
MAX_LINES = 50_000
MAX_TEXTS = 50_000
MAX_COLUMNS = 200
MAX_DELIMITERS = 250_000
"""These bound a table's cells without reading it. A megabyte of commas would take seconds, and 200 MB."""
_DELIMITERS = DECLARABLE_DELIMITERS.encode()
_SPLIT_BODY_BYTES = 2 * MAX_FILE_BYTES
_JOIN_BODY_BYTES = 8 * MAX_FILE_BYTES
"""Room for the file and its conversion: Sinhala takes three bytes a character."""


class Upload(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=1000)
    content: bytes
    columns: list[str] = Field([], max_length=MAX_COLUMNS)
    header: bool = True

    @field_validator("content", mode="before")
    @classmethod
    def _from_base64(cls, content: object) -> object:
        return b64decode(content, validate=True) if isinstance(content, str) else content

    @property
    def layout(self) -> Layout:
        return Layout(format_of(self.name), tuple(self.columns), header=self.header)

    @property
    def is_table(self) -> bool:
        return self.layout.format in ("csv", "tsv")


class ConvertedUpload(Upload):
    texts: list[str] = Field(max_length=MAX_TEXTS)


def split() -> Response:
    """The file's texts; or, if the user must first choose among its columns, those."""
    upload = read_body(Upload, _SPLIT_BODY_BYTES)

    def work() -> dict[str, Any]:
        try:
            texts = texts_in(upload.content, upload.layout)
        except ColumnError as error:
            if upload.columns or not error.columns:
                raise
            return {"texts": [], "columns": _choices(error.columns, upload.is_table)}
        if len(texts) > MAX_TEXTS:
            raise too_large("file", MAX_TEXTS, "texts to convert")
        return {"texts": texts, "columns": []}

    return _answer(upload, work)


def join() -> Response:
    """The file with converted texts in place of its own."""
    upload = read_body(ConvertedUpload, _JOIN_BODY_BYTES)

    def work() -> dict[str, Any]:
        # Without a byte-order mark, Excel shows the Sinhala in a CSV file as gibberish.
        content = with_texts(upload.content, upload.layout, upload.texts, bom=upload.is_table)
        return {"content": content.decode()}

    return _answer(upload, work)


def _choices(names: list[str], is_table: bool) -> list[dict[str, str]]:
    if len(names) > MAX_COLUMNS:
        raise too_large("file", MAX_COLUMNS, "columns")
    # A table's names can be blank or repeated, so its columns go by number.
    return [
        {"label": name or f"Column {number}", "value": str(number) if is_table else name}
        for number, name in enumerate(names, 1)
    ]


def _answer(upload: Upload, work: Callable[[], dict[str, Any]]) -> Response:
    if len(upload.content) > MAX_FILE_BYTES:
        raise too_large("file", MAX_FILE_BYTES, "bytes")
    if len(upload.content.splitlines()) > MAX_LINES:
        raise too_large("file", MAX_LINES, "lines")
    if upload.is_table and sum(map(upload.content.count, _DELIMITERS)) > MAX_DELIMITERS:
        raise too_large("file", MAX_DELIMITERS, "commas and other delimiters")
    try:
        return Response(to_json(in_turn(len(upload.content), work)), mimetype="application/json")
    except FileError as error:
        raise Refusal(422, "invalid_request", f"{upload.name}: {error}") from error
    except PydanticSerializationError as error:  # JSON Lines can escape what the API's JSON refuses.
        message = f"{upload.name}: a string in it holds half a surrogate pair; `liyanna convert` can read such a file"
        raise Refusal(422, "invalid_request", message) from error
