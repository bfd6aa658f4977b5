"""Calls the YouTube Data API, version 3."""

import re
import time
from typing import Any

import requests

URL = "https://www.googleapis.com/youtube/v3"
TIMEOUT_SECONDS = 60
RETRY_SECONDS = (1, 4, 16)

_PASSING = {"processingFailure", "rateLimitExceeded", "userRateLimitExceeded", "unreachable"}


class ApiError(Exception):
    """`reason` is the API's name for the error, such as `commentsDisabled`. The message never holds the key."""

    def __init__(self, reason: str, message: str, status: int = 0) -> None:
        super().__init__(f"{message} ({reason})")
        self.reason = reason
        self.may_pass = reason in _PASSING or status == 429 or status >= 500
        self.is_spent_quota = reason in ("quotaExceeded", "dailyLimitExceeded")


class YouTube:
    def __init__(self, session: requests.Session, key: str, url: str) -> None:
        self._session, self._key, self._url = session, key, url

    def get(self, resource: str, parameters: dict[str, str]) -> dict[str, Any]:
        """One page of a list. A fault that may pass is tried again, a few times, as each try costs quota."""
        for seconds in RETRY_SECONDS:
            try:
                return self._ask(resource, parameters)
            except ApiError as error:
                if error.is_spent_quota or not error.may_pass:
                    raise
            time.sleep(seconds)
        return self._ask(resource, parameters)

    def _ask(self, resource: str, parameters: dict[str, str]) -> dict[str, Any]:
        try:
            # In a header the key is in no URL that an error or a proxy could quote. A redirect would pass it on.
            reply = self._session.get(
                f"{self._url}/{resource}",
                params=parameters,
                headers={"X-Goog-Api-Key": self._key},
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,
            )
        except requests.RequestException as error:
            raise ApiError("unreachable", f"the API did not answer: {type(error).__name__}") from None
        try:
            answer = reply.json()
            if reply.status_code == 200:
                return answer
            reason, message = answer["error"].get("errors", [{}])[0].get("reason", "error"), answer["error"]["message"]
        except (ValueError, LookupError):
            reason, message = "unexpected", f"the answer, HTTP {reply.status_code}, is not the API's"
        # Messages are HTML, and the one for a suspended key quotes it.
        raise ApiError(reason, re.sub(r"<[^<>]*>", "", message).replace(self._key, "[key]"), reply.status_code)
