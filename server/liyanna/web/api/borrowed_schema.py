"""The requests and replies whose shapes are those of other servers: Varnam, IndicXlit and Google Input Tools."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, RootModel

from liyanna.web.admission.limits import SUGGESTIONS
from liyanna.web.api.schema import Entry

_INPUT_METHOD = re.compile(r"([a-z]+)-t-i0(?:-und)?|transliteration_en_([a-z]+)")


class WordRequest(BaseModel):
    """The path and the query. Other parameters are ignored, as clients of other servers send their own."""

    language: str = Field(description="An ISO 639-1 code.", examples=["si"])
    word: Entry = Field(description="The typed word.", examples=["gedara"])
    num_suggestions: int = Field(5, ge=1, description=f"The most candidates wanted. At most {SUGGESTIONS} are given.")


class WordOutput(BaseModel):
    source: str
    target: list[str]


class WordReply(BaseModel):
    success: Literal[True]
    error: Literal[""]
    at: str = Field(description="The time of the answer.")
    input: str = Field(description="The word, without white space round it.")
    result: list[str] = Field(description="Its candidates, best first.")
    output: list[WordOutput] = Field(description="The same again, where IndicXlit's React component looks for it.")


class Language(BaseModel):
    LangCode: str
    Identifier: str = Field(description="What /tl takes.")
    DisplayName: str
    Author: str
    CompiledDate: Literal[""] = Field(description="The models' cards hold no date.")
    IsStable: bool
    Direction: Literal["ltr", "rtl"]
    ScriptCode: str = Field(description="From ISO 15924.")


class LanguagesReply(RootModel[list[Language]]):
    pass


def _leading_digits(value: object) -> object:
    """Scripts that work against Google's server send such numbers as `5/`."""
    return re.sub(r"(?<=\d)\D.*", "", value) if isinstance(value, str) else value


class InputToolsRequest(BaseModel):
    """The query. Other parameters are ignored."""

    text: str = Field("", description="The typed text.", examples=["gedara"])
    itc: str = Field("", description="The language, as `si-t-i0-und`.", examples=["si-t-i0-und"])
    ime: str = Field("", description="The language in the older form, as `transliteration_en_si`.")
    num: Annotated[int, BeforeValidator(_leading_digits)] = Field(1, description="The most candidates wanted.")
    cb: str = Field("", pattern=r"^([A-Za-z_$][A-Za-z0-9_$.]{0,99})?$", description="A function to call, for JSONP.")

    @property
    def language(self) -> str | None:
        named = _INPUT_METHOD.fullmatch(self.itc or self.ime)
        return named[1] or named[2] if named else None


_Status = Literal["SUCCESS", "INVALID_INPUT_METHOD_NAME"]
_Part = list[str | list[str] | dict[str, list[int]]]


class InputToolsReply(RootModel[list[_Status | list[_Part]]]):
    """`["SUCCESS", [[text, candidates, [], {"candidate_type": zeros}]]]`, or `["INVALID_INPUT_METHOD_NAME"]`."""
