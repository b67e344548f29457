"""The card server that runs inside the app, started when it is first needed."""

from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind

if TYPE_CHECKING:
    from blackjack_qt.dealing.server.card_server import CardServer


class BuiltInServer:
    """Starts the card server on first use, and gives its address."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._lock = Lock()
        self._server: CardServer | None = None
        self._is_closed = False

    def address(self) -> str:
        with self._lock:
            if self._is_closed:
                raise DealingError(DealingErrorKind.CLOSED)
            if self._server is None:
                self._server = _start(self._data_dir)
            return self._server.address

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            if self._server:
                self._server.stop()


def _start(data_dir: Path) -> "CardServer":
    # The import is late because waitress is slow to load.
    from blackjack_qt.dealing.server.card_server import CardServer, ServerStartError

    try:
        server = CardServer(data_dir)
    except ServerStartError as error:
        raise DealingError(DealingErrorKind.BUILT_IN_FAILED, error.reason) from error
    server.start()
    return server
