"""Keeps users' text out of the logs, where paths, headers and exception messages would all carry it.

The app itself sets filters on the loggers of the servers that can run it, so this holds however it is started.
"""

import logging
import re
import traceback
from collections.abc import Mapping

_ACCESS_LOGGERS = ("gunicorn.access",)
_LOGGERS = ("liyanna.web.app", "liyanna.web.errors", "gunicorn.error", "waitress", "werkzeug")
_QUOTES_THE_REQUEST = re.compile(
    r"Invalid request|Error handling request|Error on request|(Exception|Client disconnected) while serving"
)
"""How the servers begin the messages that go on to quote a request."""
_REQUEST_LINE = re.compile(r"%s %s$|\S+ - - \[")
"""gunicorn's when debugging, and Werkzeug's."""


def keep_text_out() -> None:
    for name in _LOGGERS:
        logging.getLogger(name).addFilter(_scrub)
    for name in _ACCESS_LOGGERS:
        logging.getLogger(name).addFilter(_drop)
    logging.getLogger("flask_cors").setLevel(logging.WARNING)  # Below that, it logs paths and origins.


def write_to_stderr() -> None:
    """Unless the log has been given somewhere to go."""
    logging.basicConfig(format="[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s", datefmt="%Y-%m-%d %X %z")
    if not (ours := logging.getLogger("liyanna")).level:
        ours.setLevel(logging.INFO)


def _drop(record: logging.LogRecord) -> bool:
    return False


def _scrub(record: logging.LogRecord) -> bool:
    if _REQUEST_LINE.match(str(record.msg)):
        return False
    if quoting := _QUOTES_THE_REQUEST.match(str(record.msg)):
        record.msg, record.args = quoting[0], ()
    if record.args and not isinstance(record.args, Mapping):
        record.args = tuple(type(one).__name__ if isinstance(one, BaseException) else one for one in record.args)
    if record.exc_info:
        record.exc_text = _stacks(record.exc_info[1])
        record.exc_info = None
    return True


def _stacks(error: BaseException | None) -> str:
    """Each exception's type and stack, but not its message: a `KeyError` quotes the word it missed."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    stacks = ("".join(traceback.format_tb(link.__traceback__)) + type(link).__name__ for link in chain)
    return "\nwhich followed from\n".join(stacks)
