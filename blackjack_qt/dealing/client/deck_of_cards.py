"""The client of the Deck of Cards protocol, which reports its refusals as HTTP 200."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from blackjack_qt.dealing.client.replies import (
    Fields,
    Reply,
    read_card,
    read_count,
    read_fields,
    read_shoe_id,
)
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.game.cards import DECK, Card


@dataclass(frozen=True)
class DeckOfCardsClient:
    get: Callable[[str], Reply]

    def new_shoe(self, decks: int, without: Sequence[Card] = ()) -> str:
        if without:
            raise DealingError(DealingErrorKind.NOT_UNDERSTOOD, "cannot leave cards out")
        reply = self.get(f"/api/deck/new/shuffle/?deck_count={decks}")
        fields = _read_success(reply, refusal=DealingErrorKind.WRONG_DECKS)
        _check_size(read_count(fields.get("remaining")), decks)
        return read_shoe_id(fields.get("deck_id"))

    def draw(self, shoe_id: str) -> Card:
        reply = self.get(f"/api/deck/{shoe_id}/draw/?count=1")
        if reply.status == HTTPStatus.NOT_FOUND:
            raise DealingError(DealingErrorKind.SHOE_UNKNOWN)
        card = _only_card(_read_success(reply, refusal=DealingErrorKind.SHOE_EMPTY))
        return read_card(card.get("value"), card.get("suit"))


def _read_success(reply: Reply, refusal: DealingErrorKind) -> Fields:
    fields = read_fields(reply)
    if fields.get("success") is False:
        raise DealingError(refusal)
    return fields


def _check_size(cards: int, decks: int) -> None:
    given, odd_cards = divmod(cards, len(DECK))
    if odd_cards:
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    if given != decks:
        raise DealingError(DealingErrorKind.WRONG_DECKS, str(given))


def _only_card(fields: Fields) -> Fields:
    cards = fields.get("cards")
    if not isinstance(cards, list) or len(cards) != 1 or not isinstance(cards[0], dict):
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    return cards[0]
