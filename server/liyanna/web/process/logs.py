"""Keeps users' text out of the logs, where paths, headers and exception messages would all carry it."""

import logging
import traceback
from typing import Any

from gunicorn import glogging


class DiscreetFormatter(logging.Formatter):
    """Shows each exception's type and stack, but not its message: a `KeyError` quotes the word it missed."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter may have left its rendering here.
        return super().format(record)

    def formatException(self, exc_info: Any) -> str:
        chain: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        stacks = ("".join(traceback.format_tb(link.__traceback__)) + type(link).__name__ for link in chain)
        return "\nwhich followed from\n".join(stacks)


class Logger(glogging.Logger):
    """Sends every library's log through gunicorn's error log and the formatter above."""

    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(DiscreetFormatter(self.error_fmt, self.datefmt))
        logging.getLogger().handlers = list(self.error_log.handlers)
        logging.getLogger("liyanna").setLevel(self.loglevel)

    def access(self, *details: Any) -> None:
        """gunicorn's access log holds URLs, so it stays empty even when switched on. See `monitoring` for ours."""
