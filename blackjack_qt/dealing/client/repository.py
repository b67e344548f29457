"""The one way to get shoes and cards, whichever server deals them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from blackjack_qt.dealing.client.deadline import Deadline, DeadlineRunner
from blackjack_qt.dealing.client.deck_of_cards import DeckOfCardsClient
from blackjack_qt.dealing.client.main_api import MainClient
from blackjack_qt.dealing.client.replies import is_shoe_id
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import BUILT_IN, CardApi, CardSource
from blackjack_qt.game.cards import Card

if TYPE_CHECKING:
    from blackjack_qt.dealing.client.transport import Transport
    from blackjack_qt.dealing.server.card_server import CardServer

Client = MainClient | DeckOfCardsClient
Result = TypeVar("Result")

DEADLINE_SECONDS = 6.0
# Advice about the network would mislead a player whose server is inside the app.
NETWORK_ERROR_KINDS = {
    DealingErrorKind.UNREACHABLE,
    DealingErrorKind.TIMEOUT,
    DealingErrorKind.DROPPED,
    DealingErrorKind.HTTP_STATUS,
}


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


class CardRepository:
    """Gets shoes and cards. A call blocks for at most `deadline` seconds, and raises only `DealingError`."""

    def __init__(self, data_dir: Path, deadline: float = DEADLINE_SECONDS) -> None:
        self._runner = DeadlineRunner(deadline)
        self._built_in = BuiltInServer(data_dir)
        self._lock = Lock()
        self._transport: Transport | None = None

    def warm_up(self) -> None:
        """Do the slow part of the first built-in request. A failure is left for that request to report."""
        with suppress(DealingError):
            self._ask(BUILT_IN, lambda _client: None)

    def new_shoe(self, source: CardSource, decks: int, without: Sequence[Card] = ()) -> str:
        return self._ask(source, lambda client: client.new_shoe(decks, without))

    def draw(self, source: CardSource, shoe_id: str) -> Card:
        if not is_shoe_id(shoe_id):
            raise DealingError(DealingErrorKind.SHOE_UNKNOWN)
        return self._ask(source, lambda client: client.draw(shoe_id))

    def close(self) -> None:
        """Close at once, from any thread. A call in progress, and every later one, raises CLOSED."""
        self._runner.close()
        Thread(target=self._release, name="card clean-up", daemon=True).start()

    def _ask(self, source: CardSource, question: Callable[[Client], Result]) -> Result:
        try:
            return self._runner.run(lambda deadline: question(self._client(source, deadline)))
        except DealingError as error:
            if not source.address and error.kind in NETWORK_ERROR_KINDS:
                raise DealingError(DealingErrorKind.BUILT_IN_FAILED, error.detail) from error
            raise

    def _client(self, source: CardSource, deadline: Deadline) -> Client:
        transport = self._open_transport(deadline)
        address = source.address or self._built_in.address()
        client = DeckOfCardsClient if source.address and source.api is CardApi.DECK_OF_CARDS else MainClient
        return client(lambda path: transport.get(address + path, deadline))

    def _open_transport(self, deadline: Deadline) -> "Transport":
        from blackjack_qt.dealing.client.transport import Transport  # requests is slow to load

        with self._lock:
            if deadline.is_closed():
                raise DealingError(DealingErrorKind.CLOSED)
            self._transport = self._transport or Transport()
            return self._transport

    def _release(self) -> None:
        with self._lock:
            if self._transport:
                self._transport.close()
        self._built_in.close()
