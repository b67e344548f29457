"""The second protocol, against a stand-in that has each of the real service's quirks."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from blackjack_qt.dealing.errors import DealingErrorKind
from blackjack_qt.dealing.source import CardApi, CardSource
from blackjack_qt.game.cards import DECK
from tests.card_servers import StandIn
from tests.dealing.support import fails_with

SHOE = "3p40paa87x90"


class DeckOfCards(StandIn):
    def __init__(self):
        super().__init__(self._route)
        self.source = CardSource(self.address, CardApi.DECK_OF_CARDS)
        self.cards = []

    def _route(self, exchange):
        url = urlsplit(exchange.path)
        number = next(iter(dict(parse_qsl(url.query)).values()), "1")
        if not url.path.endswith("/"):
            exchange.send(301, b"", {"Location": f"{url.path}/"})
        elif not number.isdigit():
            exchange.send(500, b"<h1>Server Error (500)</h1>")
        elif url.path == "/api/deck/new/shuffle/":
            exchange.send(200, self._shuffle(int(number)))
        elif url.path == f"/api/deck/{SHOE}/draw/":
            exchange.send(200, self._draw(int(number)))
        else:
            exchange.send(404, {"success": False, "error": "Deck ID does not exist."})

    def _shuffle(self, decks):
        if not 1 <= decks <= 20:
            return {"success": False, "error": "The max number of Decks allowed is 20."}
        self.cards = list(DECK * decks)
        return {"success": True, "deck_id": SHOE, "remaining": len(self.cards), "shuffled": True}

    def _draw(self, count):
        drawn, self.cards = self.cards[:count], self.cards[count:]
        cards = [describe(card) for card in drawn]
        return {"success": len(cards) == count, "deck_id": SHOE, "cards": cards, "remaining": len(self.cards)}


def describe(card):
    value = card.rank.value if card.rank.isdigit() else card.rank.name
    return {"code": card.code[-2:], "value": value, "suit": card.suit.name, "image": "card.png"}


@pytest.fixture
def service():
    with DeckOfCards() as stand_in:
        yield stand_in


def test_every_card_is_read_and_then_the_shoe_is_empty(repository, service):
    shoe = repository.new_shoe(service.source, 1)
    assert tuple(repository.draw(service.source, shoe) for _ in DECK) == DECK
    with fails_with(DealingErrorKind.SHOE_EMPTY):
        repository.draw(service.source, shoe)


def test_requests_keep_the_trailing_slash_and_draw_one_card(repository, service):
    repository.draw(service.source, repository.new_shoe(service.source, 7))
    assert service.paths == ["/api/deck/new/shuffle/?deck_count=7", f"/api/deck/{SHOE}/draw/?count=1"]


def test_a_refused_deck_count_comes_as_http_200(repository, service):
    with fails_with(DealingErrorKind.WRONG_DECKS):
        repository.new_shoe(service.source, 21)


def test_a_deleted_shoe_is_unknown(repository, service):
    with fails_with(DealingErrorKind.SHOE_UNKNOWN):
        repository.draw(service.source, "unused14days")


def test_a_bad_parameter_is_an_html_500(repository, service):
    with fails_with(DealingErrorKind.HTTP_STATUS, "500"):
        repository.new_shoe(service.source, -1)


def test_it_cannot_take_over_a_shoe(repository, service):
    with fails_with(DealingErrorKind.NOT_UNDERSTOOD):
        repository.new_shoe(service.source, 1, DECK[:1])
    assert service.paths == []


def test_a_shoe_of_another_size_is_refused(repository, service):
    service.answer = lambda exchange: exchange.send(200, {"success": True, "deck_id": SHOE, "remaining": 52})
    with fails_with(DealingErrorKind.WRONG_DECKS, "1"):
        repository.new_shoe(service.source, 7)


@pytest.mark.parametrize("cards", [[], [describe(DECK[0])] * 2, [{"value": "JOKER", "suit": "RED"}]])
def test_anything_but_one_card_is_refused(repository, service, cards):
    service.answer = lambda exchange: exchange.send(200, {"success": True, "cards": cards})
    with fails_with(DealingErrorKind.NOT_UNDERSTOOD):
        repository.draw(service.source, SHOE)


def test_the_wrong_protocol_is_an_http_status(repository, server):
    with fails_with(DealingErrorKind.HTTP_STATUS, "404"):
        repository.new_shoe(CardSource(server.address, CardApi.DECK_OF_CARDS), 7)
