"""One bounded HTTP GET at a time, over a connection that is kept while cards come in quick succession."""

import time
from http import HTTPStatus
from threading import Lock
from urllib.parse import urlsplit

import requests
import urllib3

from blackjack_qt.dealing.client.adapter import CardAdapter
from blackjack_qt.dealing.client.addresses import AddressFinder
from blackjack_qt.dealing.client.deadline import Deadline
from blackjack_qt.dealing.client.diagnosis import diagnose, never_connected
from blackjack_qt.dealing.client.replies import Reply
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.urls import is_loopback

LARGEST_REPLY = 64 * 1024
REDIRECTS = range(300, 400)
RECONNECT_PAUSE_SECONDS = 0.2
# Two attempts to connect must fit in the deadline, or an absent server would pass for a slow one.
CONNECT_SHARE = 0.6
# A request lost on a dead connection cannot be repeated, since it may have drawn a card.
# So a connection is given up before any common server, router or sleep could have ended it.
KEEP_ALIVE_SECONDS = 1.5
HEADERS = {"Accept": "application/json", "Cache-Control": "no-cache", "User-Agent": "blackjack-qt"}
NETWORK_ERRORS = (OSError, urllib3.exceptions.HTTPError)


class CardSession(requests.Session):
    """A requests session that knows how long its connection has been idle."""

    def __init__(self, finder: AddressFinder) -> None:
        super().__init__()
        for scheme in ("http://", "https://"):
            self.mount(scheme, CardAdapter(finder))
        self.headers.update(HEADERS)
        # The wall clock, because the monotonic one stands still while a tablet sleeps.
        self.last_used = time.time()

    @property
    def is_fresh(self) -> bool:
        return 0 <= time.time() - self.last_used < KEEP_ALIVE_SECONDS

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Hide redirects from requests, which reads their whole body even when told not to follow them."""


class Transport:
    """Lends its session to one request at a time, so an abandoned request never shares with the next."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._finder = AddressFinder()
        self._spare: CardSession | None = None
        self._is_closed = False

    def get(self, url: str, deadline: Deadline) -> Reply:
        try:
            return self._attempt(url, deadline)
        except NETWORK_ERRORS as error:
            if not never_connected(error):
                raise diagnose(error) from error
        time.sleep(RECONNECT_PAUSE_SECONDS)
        try:
            return self._attempt(url, deadline)
        except NETWORK_ERRORS as error:
            raise diagnose(error) from error

    def close(self) -> None:
        self._is_closed = True
        self._borrow().close()

    def _attempt(self, url: str, deadline: Deadline) -> Reply:
        session = self._borrow()
        try:
            reply = _fetch(session, url, deadline)
        except BaseException:
            session.close()
            raise
        self._give_back(session)
        return reply

    def _borrow(self) -> CardSession:
        with self._lock:
            session, self._spare = self._spare, None
        if session and session.is_fresh:
            return session
        if session:
            session.close()
        return CardSession(self._finder)

    def _give_back(self, session: CardSession) -> None:
        session.last_used = time.time()
        with self._lock:
            if self._is_closed or self._spare:
                session.close()
                return
            self._spare = session


def _fetch(session: CardSession, url: str, deadline: Deadline) -> Reply:
    seconds = deadline.seconds_left()
    session.trust_env = not is_loopback(urlsplit(url).hostname or "")
    timeouts = (seconds * CONNECT_SHARE, seconds)
    with session.get(url, timeout=timeouts, stream=True, allow_redirects=False) as response:
        return _read_reply(response, deadline)


def _read_reply(response: requests.Response, deadline: Deadline) -> Reply:
    status = response.status_code
    if status in REDIRECTS:
        raise DealingError(DealingErrorKind.REDIRECT, str(status))
    body = _read_body(response, deadline)
    if len(body) <= LARGEST_REPLY:
        return Reply(status, body)
    if status == HTTPStatus.OK:
        raise DealingError(DealingErrorKind.TOO_LARGE)
    return Reply(status, b"")


def _read_body(response: requests.Response, deadline: Deadline) -> bytes:
    """Read the body, up to one byte more than is allowed, counted after decompression."""
    body = b""
    while len(body) <= LARGEST_REPLY and deadline.seconds_left():
        piece = response.raw.read1(LARGEST_REPLY + 1 - len(body), decode_content=True)
        if not piece:
            break
        body += piece
    return body
