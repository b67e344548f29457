"""The client of the main protocol: `/getDeck` and `/getCard/<shoe>`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from blackjack_qt.dealing.client.replies import (
    Reply,
    json_object,
    read_card,
    read_count,
    read_fields,
    read_shoe_id,
)
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import PRACTICE_SHOE, USUAL_DECKS
from blackjack_qt.game.cards import Card

GONE_SHOES: dict[int, DealingErrorKind] = {
    HTTPStatus.NOT_FOUND: DealingErrorKind.SHOE_UNKNOWN,
    HTTPStatus.GONE: DealingErrorKind.SHOE_EMPTY,
}


@dataclass(frozen=True)
class MainClient:
    get: Callable[[str], Reply]

    def new_shoe(self, decks: int, without: Sequence[Card] = ()) -> str:
        reply = self.get(_new_shoe_path(decks, without))
        if _says_no_room(reply):
            raise DealingError(DealingErrorKind.SERVER_FULL)
        fields = read_fields(reply)
        shoe_id = read_shoe_id(fields.get("deckid"))
        if (given := read_count(fields.get("decks", USUAL_DECKS))) != decks:
            raise DealingError(DealingErrorKind.WRONG_DECKS, str(given))
        if without and "decks" not in fields:
            raise DealingError(DealingErrorKind.NOT_UNDERSTOOD, "cannot leave cards out")
        return shoe_id

    def draw(self, shoe_id: str) -> Card:
        reply = self.get(f"/getCard/{shoe_id}")
        # The practice shoe never runs out, so there the same statuses mean a wrong address.
        if reply.status in GONE_SHOES and shoe_id != PRACTICE_SHOE:
            raise DealingError(GONE_SHOES[reply.status])
        fields = read_fields(reply)
        return read_card(fields.get("rank"), fields.get("suit"))


def _new_shoe_path(decks: int, without: Sequence[Card]) -> str:
    path = f"/getDeck?decks={decks}"
    return f"{path}&without={','.join(card.code for card in without)}" if without else path


def _says_no_room(reply: Reply) -> bool:
    # A gateway whose server is down also answers 503, but with a web page.
    return reply.status == HTTPStatus.SERVICE_UNAVAILABLE and json_object(reply.body) is not None
