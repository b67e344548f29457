"""The one way to get shoes and cards, whichever server deals them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from blackjack_qt.dealing.built_in import BuiltInServer
from blackjack_qt.dealing.errands import Deadline, Errands
from blackjack_qt.dealing.failures import DealingError, Fault
from blackjack_qt.dealing.source import BUILT_IN, CardApi, Source
from blackjack_qt.game.cards import Card

if TYPE_CHECKING:
    from blackjack_qt.dealing.deck_of_cards import DeckOfCardsClient
    from blackjack_qt.dealing.main_api import MainClient
    from blackjack_qt.dealing.transport import Transport

    Client = MainClient | DeckOfCardsClient

Result = TypeVar("Result")

DEADLINE_SECONDS = 6.0
# Advice about the network would mislead a player whose server is inside the app.
NETWORK_FAULTS = {Fault.UNREACHABLE, Fault.TIMEOUT, Fault.DROPPED, Fault.HTTP_STATUS}


class CardRepository:
    """Each call blocks for at most `deadline` seconds, and raises nothing but `DealingError`."""

    def __init__(self, data_dir: Path, deadline: float = DEADLINE_SECONDS) -> None:
        self._errands = Errands(deadline)
        self._built_in = BuiltInServer(data_dir)
        self._lock = Lock()
        self._transport: Transport | None = None

    def warm_up(self) -> None:
        """Does the slow part of the first built-in request. A failure is left for that request to report."""
        with suppress(DealingError):
            self._ask(BUILT_IN, lambda _client: None)

    def new_shoe(self, source: Source, decks: int, without: Sequence[Card] = ()) -> str:
        return self._ask(source, lambda client: client.new_shoe(decks, without))

    def draw(self, source: Source, shoe_id: str) -> Card:
        from blackjack_qt.dealing.replies import is_shoe_id

        if not is_shoe_id(shoe_id):
            raise DealingError(Fault.SHOE_UNKNOWN)
        return self._ask(source, lambda client: client.draw(shoe_id))

    def close(self) -> None:
        """Returns at once, from any thread. A call in progress, and every later one, raises CLOSED."""
        self._errands.close()
        Thread(target=self._release, name="card clean-up", daemon=True).start()

    def _ask(self, source: Source, question: Callable[["Client"], Result]) -> Result:
        try:
            return self._errands.run(lambda deadline: question(self._client(source, deadline)))
        except DealingError as error:
            if not source.address and error.fault in NETWORK_FAULTS:
                raise DealingError(Fault.BUILT_IN_FAILED, error.detail) from error
            raise

    def _client(self, source: Source, deadline: Deadline) -> "Client":
        from blackjack_qt.dealing.deck_of_cards import DeckOfCardsClient
        from blackjack_qt.dealing.main_api import MainClient

        transport = self._open_transport(deadline)
        address = source.address or self._built_in.address()
        client = DeckOfCardsClient if source.address and source.api is CardApi.DECK_OF_CARDS else MainClient
        return client(lambda path: transport.get(address + path, deadline))

    def _open_transport(self, deadline: Deadline) -> "Transport":
        from blackjack_qt.dealing.transport import Transport

        with self._lock:
            if deadline.is_closed():
                raise DealingError(Fault.CLOSED)
            self._transport = self._transport or Transport()
            return self._transport

    def _release(self) -> None:
        with self._lock:
            if self._transport:
                self._transport.close()
        self._built_in.close()
