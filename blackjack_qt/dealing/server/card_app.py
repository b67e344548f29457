"""The main protocol, as a WSGI application."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from blackjack_qt.dealing.server.shoe_file import ShoeFileError
from blackjack_qt.dealing.server.shoe_store import EmptyShoeError, NoRoomError, ShoeStore, UnknownShoeError
from blackjack_qt.dealing.source import PRACTICE_SHOE, USUAL_DECKS
from blackjack_qt.game.cards import DECK, Card, Rank, Suit

Document = Mapping[str, str | int]

PRACTICE_CARD = Card(Rank.SIX, Suit.HEARTS)
DECK_COUNTS = {str(count): count for count in range(1, 9)}
RANK_NAMES = {Rank.ACE: "As", Rank.JACK: "Valet", Rank.QUEEN: "Reine", Rank.KING: "Roi"}
SUIT_NAMES = {Suit.HEARTS: "Coeur", Suit.DIAMONDS: "Carreau", Suit.SPADES: "Pique", Suit.CLUBS: "Trefle"}
CARD_PATH = re.compile(r"/getCard/(?P<shoe>[^/]+)")
SHOE_NUMBER = re.compile(r"[0-9]{1,18}")  # fits SQLite's 64 bits
# A cached reply would be the same card twice.
HEADERS = (("Content-Type", "application/json"), ("Cache-Control", "no-store"), ("Allow", "GET"))
STORE_REFUSALS: dict[type[Exception], tuple[HTTPStatus, str]] = {
    UnknownShoeError: (HTTPStatus.NOT_FOUND, "unknown shoe"),
    EmptyShoeError: (HTTPStatus.GONE, "the shoe is empty"),
    NoRoomError: (HTTPStatus.SERVICE_UNAVAILABLE, "no room for another shoe"),
}


class RequestError(Exception):
    """A request that the server refuses, with its HTTP status."""

    def __init__(self, reason: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(reason)
        self.status = status


class CardApp:
    def __init__(self, store: ShoeStore) -> None:
        self._store = store

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        status, document = self._answer(environ)
        body = json.dumps(document).encode()
        start_response(f"{status.value} {status.phrase}", [*HEADERS, ("Content-Length", str(len(body)))])
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    def _answer(self, environ: WSGIEnvironment) -> tuple[HTTPStatus, Document]:
        try:
            return HTTPStatus.OK, self._route(environ)
        except RequestError as error:
            return error.status, {"error": str(error)}
        except (UnknownShoeError, EmptyShoeError, NoRoomError) as error:
            status, reason = STORE_REFUSALS[type(error)]
            return status, {"error": reason}
        except ShoeFileError as error:
            return HTTPStatus.INTERNAL_SERVER_ERROR, {"error": f"cannot store shoes: {error}"}

    def _route(self, environ: WSGIEnvironment) -> Document:
        if environ["REQUEST_METHOD"] != "GET":
            raise RequestError("only GET is allowed", HTTPStatus.METHOD_NOT_ALLOWED)
        path = environ["PATH_INFO"].removesuffix("/")
        if path == "/getDeck":
            return self._new_shoe(_read_query(environ.get("QUERY_STRING", "")))
        if request := CARD_PATH.fullmatch(path):
            return _describe(self._draw(request["shoe"]))
        raise RequestError("ask for /getDeck or /getCard/<deckId>", HTTPStatus.NOT_FOUND)

    def _new_shoe(self, query: Mapping[str, str]) -> Document:
        decks = DECK_COUNTS.get(query.get("decks", str(USUAL_DECKS)))
        if decks is None:
            raise RequestError("decks must be a number from 1 to 8")
        cards = _cards_left(decks, _read_codes(query.get("without", "")))
        return {"deckId": self._store.add(cards), "decks": decks}

    def _draw(self, shoe: str) -> Card:
        if shoe == PRACTICE_SHOE:
            return PRACTICE_CARD
        if not SHOE_NUMBER.fullmatch(shoe):
            raise UnknownShoeError
        return self._store.draw(int(shoe))


def _read_query(text: str) -> dict[str, str]:
    pairs = parse_qsl(text, keep_blank_values=True)
    if len(dict(pairs)) != len(pairs):
        raise RequestError("a parameter is given twice")
    return dict(pairs)


def _read_codes(codes: str) -> Counter[Card]:
    try:
        return Counter(Card.from_code(code) for code in codes.upper().replace(",", " ").split())
    except ValueError:
        raise RequestError("without must list card codes, such as AS,10H") from None


def _cards_left(decks: int, without: Counter[Card]) -> Iterable[Card]:
    whole_shoe = Counter(DECK * decks)
    if not without <= whole_shoe:
        raise RequestError("without lists a card more often than the shoe holds it")
    if without == whole_shoe:
        raise RequestError("without leaves no cards")
    return (whole_shoe - without).elements()


def _describe(card: Card) -> Document:
    return {"rank": RANK_NAMES.get(card.rank, card.rank.value), "suit": SUIT_NAMES[card.suit]}
