import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_qt.dealing.client.deck_of_cards import DeckOfCardsClient
from blackjack_qt.dealing.client.main_api import MainClient
from blackjack_qt.dealing.client.replies import Reply, is_shoe_id
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.game.cards import DECK, read_cards
from tests.dealing.support import SEEDED, fails_with


def answering(document, status=200, client=MainClient):
    body = document if isinstance(document, bytes) else json.dumps(document).encode()
    return client(lambda _path: Reply(status, body))


@pytest.mark.parametrize(
    ("document", "code"),
    [
        ({"rank": "Valet", "suit": "Coeur"}, "JH"),
        ({"rank": "DAME", "suit": "CŒUR"}, "QH"),
        ({"rank": " reine ", "suit": "Trèfle"}, "QC"),
        ({"rank": 10, "suit": "carreau", "left": 12}, "10D"),
        ({"rank": 7.0, "suit": "Piques"}, "7S"),
        ({"Rank": "As", "Suit": "Pique"}, "AS"),
        (b'\xef\xbb\xbf{"rank": "Roi", "suit": "Pique"}', "KS"),
    ],
)
def test_cards_are_read_generously(document, code):
    assert answering(document).draw("1").code == code


@pytest.mark.parametrize(
    "document",
    [
        *({"rank": rank, "suit": "Coeur"} for rank in ("Joker", 0, 11, 2.5, True, None, ["As"], "")),
        {"rank": "As"},
        {"rank": "As", "suit": 1},
        [{"rank": "As", "suit": "Coeur"}],
        b'{"rank": "As", "rank": "2", "suit": "Coeur"}',
        b'{"rank": NaN, "suit": "Coeur"}',
        b"\xff\xfe\xfd",
        b"",
    ],
)
def test_whatever_is_not_clearly_one_card_is_refused(document):
    with fails_with(DealingErrorKind.NOT_UNDERSTOOD, ""):
        answering(document).draw("1")


@pytest.mark.parametrize("shoe_id", ["../admin", "1?x", "a b", "", "x" * 65, 0, 1.5, True, None])
def test_an_unusable_shoe_id_is_refused(shoe_id):
    with fails_with(DealingErrorKind.NOT_UNDERSTOOD):
        answering({"deckId": shoe_id}).new_shoe(7)


def test_a_reply_without_decks_means_seven():
    original = answering({"deckId": 12})
    assert original.new_shoe(7) == "12"
    with fails_with(DealingErrorKind.WRONG_DECKS, "7"):
        original.new_shoe(1)


def test_a_server_that_ignores_parameters_cannot_take_over_a_shoe():
    with fails_with(DealingErrorKind.NOT_UNDERSTOOD):
        answering({"deckId": 12}).new_shoe(7, read_cards("AS"))


@pytest.mark.parametrize(
    ("status", "body", "fault"),
    [
        (404, {"error": "what?"}, DealingErrorKind.HTTP_STATUS),
        (410, {"error": "moved out"}, DealingErrorKind.HTTP_STATUS),
        (503, {"error": "no room"}, DealingErrorKind.SERVER_FULL),
        (503, b"<h1>Gateway down</h1>", DealingErrorKind.HTTP_STATUS),
    ],
)
def test_a_refused_new_shoe_is_never_a_gone_shoe(status, body, fault):
    with fails_with(fault):
        answering(body, status).new_shoe(7)


def test_the_practice_shoe_is_never_gone():
    with fails_with(DealingErrorKind.HTTP_STATUS, "404"):
        answering({}, 404).draw("0")


LIKELY = st.sampled_from(["As", "10", 10, 7, 364, "Coeur", "SPADES", True, False])
VALUES = LIKELY | st.none() | st.integers() | st.floats() | st.text(max_size=8) | st.lists(LIKELY, max_size=2)
CARDS = st.lists(VALUES | st.fixed_dictionaries({"value": VALUES, "suit": VALUES}), max_size=2)
NAMES = ("rank", "suit", "deckId", "decks", "deck_id", "remaining", "success")
DOCUMENTS = st.fixed_dictionaries({}, optional={**dict.fromkeys(NAMES, VALUES), "cards": CARDS | VALUES})


@SEEDED
@given(DOCUMENTS | VALUES | st.binary(), st.sampled_from([200, 200, 200, 204, 404, 503]))
def test_any_reply_gives_a_card_a_shoe_or_a_refusal(document, status):
    for kind in (MainClient, DeckOfCardsClient):
        client = answering(document, status, kind)
        with suppress(DealingError):
            assert client.draw("1") in DECK
        with suppress(DealingError):
            assert is_shoe_id(client.new_shoe(7))
