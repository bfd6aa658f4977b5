"""Walks from a channel to its videos, their threads and the threads' replies."""

from collections.abc import Callable, Iterator
from typing import Any

from tools.collector.api import ApiError, YouTube
from tools.collector.store import FIRST_PAGE, Store
from tools.collector.targets import Target

Item = dict[str, Any]

_COMMENTS = {"maxResults": "100", "textFormat": "plainText"}
_STALE_TOKEN = {"invalidPageToken", "processingFailure"}
_CLOSED = {
    "commentsDisabled": "its comments are turned off",
    "videoNotFound": "there is no such video, or it is private",
}


class Walk:
    def __init__(self, youtube: YouTube, store: Store, note: Callable[[str], None]) -> None:
        self._youtube, self._store, self._note = youtube, store, note
        self.is_complete = True
        """Whether everything that was asked for, and is open to the public, has been read."""

    def collect(self, target: Target) -> None:
        """Raises ApiError for a fault that would stop every other request too, such as spent quota."""
        if target.kind == "videoId":
            self._video(target.name, named=True)
            return
        channels = self._youtube.get("channels", {"part": "contentDetails", target.kind: target.name}).get("items")
        if not channels:
            self._miss(f"Channel {target.name}: there is no such channel.")
            return
        for video in self._uploads(channels[0]["contentDetails"]["relatedPlaylists"]["uploads"]):
            self._video(video, named=False)

    def _uploads(self, playlist: str) -> Iterator[str]:
        """Listed afresh on every run, for a unit of quota a page, so new videos and missed ones are found."""
        parameters = {"part": "contentDetails", "playlistId": playlist, "maxResults": "50"}
        while True:
            try:
                page = self._youtube.get("playlistItems", parameters)
            except ApiError as error:
                if error.reason != "playlistNotFound":
                    raise
                self._note("The channel has no public videos.")
                return
            yield from (item["contentDetails"]["videoId"] for item in page.get("items", []))
            if "nextPageToken" not in page:
                return
            parameters["pageToken"] = page["nextPageToken"]

    def _video(self, video: str, named: bool) -> None:
        before = self._store.added.total()
        try:
            for threads in self._pages("commentThreads", video, {"part": "snippet,replies", "videoId": video}):
                self._save(
                    [comment for one in threads for comment in (one["snippet"]["topLevelComment"], *_shown(one))]
                )
                for thread in threads:
                    if thread["snippet"]["totalReplyCount"] > len(_shown(thread)):
                        self._replies(thread["snippet"]["topLevelComment"]["id"])
        except ApiError as error:
            if error.reason in _CLOSED and not named:
                self._note(f"Video {video}: {_CLOSED[error.reason]}.")
                self._store.set_next_page(video, None)
            # In a channel the key has already worked, so `forbidden` is about this video.
            elif error.reason in (*_CLOSED, "processingFailure") or (error.reason == "forbidden" and not named):
                self._miss(f"Video {video}: {_CLOSED.get(error.reason, error)}.")
            else:
                raise
        else:
            self._note(f"Video {video}: {self._store.added.total() - before:,} new comments.")

    def _replies(self, parent: str) -> None:
        """A thread comes with only some of its replies."""
        try:
            for replies in self._pages("comments", parent, {"part": "snippet", "parentId": parent}):
                self._save(replies)
        except ApiError as error:
            if error.reason == "processingFailure":
                self._miss(f"Some replies were not read, and --again will try them once more: {error}.")
            elif error.reason != "commentNotFound":  # It was deleted after its thread was listed.
                raise

    def _pages(self, resource: str, name: str, parameters: dict[str, str]) -> Iterator[list[Item]]:
        """The pages not yet read. One counts as read when the caller comes back for the next."""
        token = self._store.next_page(name)
        resumed = bool(token)
        while token is not None:
            try:
                page = self._youtube.get(resource, parameters | _COMMENTS | ({"pageToken": token} if token else {}))
            except ApiError as error:
                if not (resumed and error.reason in _STALE_TOKEN):
                    raise
                token, resumed = FIRST_PAGE, False
                continue
            yield page.get("items", [])
            token, resumed = page.get("nextPageToken") or None, False
            self._store.set_next_page(name, token)

    def _save(self, comments: list[Item]) -> None:
        # The API promises `textOriginal` only to a comment's author.
        self._store.save({comment["id"]: comment["snippet"].get("textDisplay", "") for comment in comments})

    def _miss(self, message: str) -> None:
        self.is_complete = False
        self._note(message)


def _shown(thread: Item) -> list[Item]:
    return thread.get("replies", {}).get("comments", [])
