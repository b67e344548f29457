"""Where cards come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from blackjack_qt.game.cards import Card


class CardApi(StrEnum):
    MAIN = "main"
    DECK_OF_CARDS = "deckofcards"


@dataclass(frozen=True)
class CardSource:
    """A card server. With no address, it is the built-in one."""

    address: str = ""
    api: CardApi = CardApi.MAIN


class CardProvider(Protocol):
    """What the rest of the game needs of the card repository."""

    def new_shoe(self, source: CardSource, decks: int, without: Sequence[Card] = ()) -> str: ...

    def draw(self, source: CardSource, shoe_id: str) -> Card: ...


BUILT_IN = CardSource()
PRACTICE_SHOE = "0"
USUAL_DECKS = 7
