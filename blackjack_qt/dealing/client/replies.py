"""Reading a server's reply: generous about spelling, strict about meaning."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import PRACTICE_SHOE
from blackjack_qt.game.cards import Card, Rank, Suit

Meaning = TypeVar("Meaning")
Fields = Mapping[str, object]

SHOE_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
COUNT = re.compile(r"[0-9]{1,6}")

# 11 is left out on purpose: it could be an ace's value or a jack's place.
RANKS = {
    **{rank.value: rank for rank in Rank if rank.isdigit()},
    **dict.fromkeys(("as", "ace", "1"), Rank.ACE),
    **dict.fromkeys(("valet", "jack"), Rank.JACK),
    **dict.fromkeys(("reine", "dame", "queen"), Rank.QUEEN),
    **dict.fromkeys(("roi", "king"), Rank.KING),
}
SUITS = {
    **dict.fromkeys(("pique", "piques", "spade", "spades"), Suit.SPADES),
    **dict.fromkeys(("coeur", "coeurs", "heart", "hearts"), Suit.HEARTS),
    **dict.fromkeys(("carreau", "carreaux", "diamond", "diamonds"), Suit.DIAMONDS),
    **dict.fromkeys(("trefle", "trefles", "club", "clubs"), Suit.CLUBS),
}


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes


def read_fields(reply: Reply) -> Fields:
    """Return the JSON object of a successful reply, with its field names in lower case."""
    if reply.status != HTTPStatus.OK:
        raise DealingError(DealingErrorKind.HTTP_STATUS, str(reply.status))
    fields = json_object(reply.body)
    if fields is None:
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    return fields


def json_object(body: bytes) -> Fields | None:
    try:
        document = json.loads(body, object_pairs_hook=_distinct_fields)
    except (ValueError, RecursionError):
        return None
    return document if isinstance(document, dict) else None


def read_card(rank: object, suit: object) -> Card:
    """Read a card from a server's words for its rank and suit.

    >>> read_card("DAME", "Cœur").code
    'QH'
    """
    return Card(_look_up(rank, RANKS), _look_up(suit, SUITS))


def read_shoe_id(value: object) -> str:
    shoe_id = _text(value)
    if not is_shoe_id(shoe_id) or shoe_id == PRACTICE_SHOE:
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    return shoe_id


def is_shoe_id(text: str) -> bool:
    """Say whether an id is safe to put in a URL."""
    return SHOE_ID.fullmatch(text) is not None


def read_count(value: object) -> int:
    if not COUNT.fullmatch(_text(value)):
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    return int(_text(value))


def _distinct_fields(pairs: list[tuple[str, object]]) -> Fields:
    fields = {name.lower(): value for name, value in pairs}
    if len(fields) != len(pairs):
        raise ValueError("a field is given twice")
    return fields


def _look_up(value: object, meanings: Mapping[str, Meaning]) -> Meaning:
    meaning = meanings.get(_plain(_text(value)))
    if meaning is None:
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    return meaning


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise DealingError(DealingErrorKind.NOT_UNDERSTOOD)
    return str(value).strip()


def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFD", word.casefold().replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
