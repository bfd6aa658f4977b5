"""`engine=exact`: the key scheme alone, letter for letter. It needs no model."""

from liyanna.conversion.hybrid.taught import Taught
from liyanna.conversion.options import Options
from liyanna.conversion.result import Segment
from liyanna.text.scheme import read_exactly
from liyanna.text.spans import Role, split


def convert_exactly(text: str, options: Options) -> list[Segment]:
    spans, segments = Taught(options, lambda typed, ending: read_exactly(typed).endswith(ending)).settle(split(text))
    for span, segment in zip(spans, segments, strict=True):
        if span.role in (Role.WORD, Role.ENDING) and not segment.pinned and (exact := read_exactly(span.text)):
            segment.text, segment.kind = exact, "sinhala"
            segment.alternatives = [span.text][: options.alternatives]
    return segments
