"""A small YouTube Data API, which pages, cuts replies short and fails as the real one's reference describes."""

import html
import math

from pydantic_core import to_json
from werkzeug import Request, Response
from werkzeug.utils import redirect

KEY = "AIza-test_key-0123456789"
CHANNEL, HANDLE, AUTHOR = "UC" + "c" * 22, "@gedara", "@kasun-perera"
SHOWN_REPLIES = 5


class Refused(Exception):
    pass


class MockYouTube:
    def __init__(self):
        self.videos = {}
        """ID → an error's reason, or its threads: ID → the texts of the comment and its replies."""
        self.quota = math.inf
        self.faults = []
        """For each of the next calls, None or the status and reason of its error."""
        self.token_prefix = "page"
        self.calls = []

    @Request.application
    def __call__(self, request):
        self.calls.append(request)
        try:
            return Response(to_json(self._answer(request)), mimetype="application/json")
        except Refused as refusal:
            status, reason = refusal.args
        if reason == "html":
            return redirect("/elsewhere", status)
        message = f"Consumer <code>api_key:{request.headers['X-Goog-Api-Key']}</code> was refused"
        error = {"code": status, "message": message, "errors": [{"reason": reason, "message": message}]}
        return Response(to_json({"error": error}), status, mimetype="application/json")

    def _answer(self, request):
        if request.headers.get("X-Goog-Api-Key") != KEY:
            raise Refused(400, "badRequest")
        self.quota -= 1
        if self.quota < 0:
            raise Refused(403, "quotaExceeded")
        if self.faults and (fault := self.faults.pop(0)):
            raise Refused(*fault)
        return getattr(self, f"_list_{request.path[1:].lower()}")(request.args)

    def _page(self, items, asked, most):
        prefix, _, start = asked.get("pageToken", f"{self.token_prefix}:0").partition(":")
        size = int(asked.get("maxResults", 5))
        if prefix != self.token_prefix:
            raise Refused(400, "invalidPageToken")
        if size > most:
            raise Refused(400, "invalidParameter")
        end = int(start) + size
        return {"items": items[int(start) : end], **({"nextPageToken": f"{prefix}:{end}"} if end < len(items) else {})}

    def _list_channels(self, asked):
        if asked.get("id") != CHANNEL and asked.get("forHandle") != HANDLE:
            return {"pageInfo": {"totalResults": 0}}
        return {"items": [{"id": CHANNEL, "contentDetails": {"relatedPlaylists": {"uploads": "UU1"}}}]}

    def _list_playlistitems(self, asked):
        if not self.videos or asked["playlistId"] != "UU1":
            raise Refused(404, "playlistNotFound")
        return self._page([{"contentDetails": {"videoId": video}} for video in self.videos], asked, 50)

    def _list_commentthreads(self, asked):
        threads = self.videos.get(asked["videoId"], "videoNotFound")
        if isinstance(threads, str):
            raise Refused({"commentsDisabled": 403, "forbidden": 403, "videoNotFound": 404}.get(threads, 400), threads)
        items = []
        for name, texts in threads.items():
            top, *replies = _comments(name, texts, asked)
            items.append({"id": name, "snippet": {"topLevelComment": top, "totalReplyCount": len(replies)}})
            if replies and "replies" in asked["part"]:
                items[-1]["replies"] = {"comments": replies[-SHOWN_REPLIES:]}
        return self._page(items, asked, 100)

    def _list_comments(self, asked):
        name = asked["parentId"]
        [texts] = [threads[name] for threads in self.videos.values() if isinstance(threads, dict) and name in threads]
        return self._page(_comments(name, texts, asked)[1:], asked, 100)


def _comments(thread, texts, asked):
    shown = str if asked.get("textFormat") == "plainText" else html.escape
    author = {"authorDisplayName": AUTHOR, "authorChannelId": {"value": "UCauthor"}}
    return [
        {"id": f"{thread}.{number}" if number else thread, "snippet": {"textDisplay": shown(text), **author}}
        for number, text in enumerate(texts)
    ]
