"""The routes that answer as Varnam, IndicXlit and Google Input Tools do, so that their clients can point here."""

from datetime import UTC, datetime

from flask import Response
from pydantic_core import to_json

from liyanna.conversion.neural import NetworksMissing
from liyanna.web.admission import cost
from liyanna.web.admission.gate import perform
from liyanna.web.admission.limits import SUGGESTIONS, Limits
from liyanna.web.api import borrowed_schema as schema
from liyanna.web.api.operation import Operation
from liyanna.web.api.suggestions import SINHALA, Suggesters
from liyanna.web.errors import Refusal, too_large

_NAMES_AND_SCRIPTS = {
    "bn": ("Bengali", "Beng"),
    "gu": ("Gujarati", "Gujr"),
    "hi": ("Hindi", "Deva"),
    "kn": ("Kannada", "Knda"),
    "ml": ("Malayalam", "Mlym"),
    "mr": ("Marathi", "Deva"),
    "pa": ("Punjabi", "Guru"),
    "sd": ("Sindhi", "Arab"),
    "si": ("Sinhala", "Sinh"),
    "ta": ("Tamil", "Taml"),
    "te": ("Telugu", "Telu"),
    "ur": ("Urdu", "Arab"),
}
"""Dakshina's languages. Any other that a zoo holds goes by its code."""
_UNKNOWN_SCRIPT = "Zyyy"


class BorrowedApi:
    def __init__(self, suggesters: Suggesters, limits: Limits) -> None:
        self._suggesters = suggesters
        self._limits = limits

    def operations(self) -> list[Operation]:
        return [
            Operation("/tl/{language}/{word}", self.transliterate, schema.WordReply, parameters=schema.WordRequest),
            Operation("/languages", self.languages, schema.LanguagesReply),
            Operation("/request", self.input_tools, schema.InputToolsReply, parameters=schema.InputToolsRequest),
        ]

    def transliterate(self, asked: schema.WordRequest) -> bytes:
        """Give one word's candidates, as Varnam and IndicXlit do."""
        if asked.language not in self._suggesters.known:
            raise Refusal(404, "not_found", f"language: this server offers {', '.join(self._suggesters.languages)}")
        word = asked.word.strip()  # Clients put a space before a lone dot, which a URL would otherwise lose.
        result = self._candidates(asked.language, "word", word, asked.num_suggestions)
        at = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f} +0000 UTC"
        output = [schema.WordOutput(source=word, target=result)]
        return to_json(schema.WordReply(success=True, error="", at=at, input=word, result=result, output=output))

    def languages(self) -> bytes:
        """List the languages of /tl, as Varnam and IndicXlit do."""
        return to_json([_described(code) for code in self._suggesters.languages])

    def input_tools(self, asked: schema.InputToolsRequest) -> bytes | Response:
        """Give a text's candidates, as Google Input Tools does."""
        if asked.language and asked.language in self._suggesters.known:
            found = self._candidates(asked.language, "text", asked.text, max(asked.num, 1))
            reply = to_json(["SUCCESS", [[asked.text, found, [], {"candidate_type": [0] * len(found)}]]])
        else:
            reply = to_json(["INVALID_INPUT_METHOD_NAME"])
        if asked.cb:
            return Response(b"/*API*/%b(%b)" % (asked.cb.encode(), reply), mimetype="text/javascript")
        return reply

    def _candidates(self, language: str, field: str, typed: str, wanted: int) -> list[str]:
        if language not in self._suggesters.languages:
            raise Refusal(404, "not_found", f"language: {NetworksMissing(language)}")
        limit = self._limits.characters if language == SINHALA else self._limits.network_characters
        if len(typed) > limit:
            raise too_large(field, limit, "characters")
        self._suggesters.load(language)  # Outside the queue, where comments would wait for it.
        price = cost.of_candidates(typed, is_sinhala=language == SINHALA)
        return perform(price, lambda: self._suggesters.suggest(language, typed))[: min(wanted, SUGGESTIONS)]


def _described(code: str) -> schema.Language:
    name, script = _NAMES_AND_SCRIPTS.get(code, (code, _UNKNOWN_SCRIPT))
    return schema.Language(
        LangCode=code,
        Identifier=code,
        DisplayName=name,
        Author="Liyanna",
        CompiledDate="",
        IsStable=True,
        Direction="rtl" if script == "Arab" else "ltr",
        ScriptCode=script,
    )
