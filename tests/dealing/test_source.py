import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from blackjack_qt.dealing.urls import AddressError, AddressErrorKind, is_loopback, parse_address
from tests.dealing.support import SEEDED

PIECES = (
    "http https ftp :// : / . [ ] ::1 @ ? # % %zz .. - localhost example 10.0.0.1 80 99999 getDeck é ß 카드"
)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("cards.example.org", "https://cards.example.org"),
        ("  HTTPS://Cards.Example.ORG/ \n", "https://cards.example.org"),
        ("cards. example. org", "https://cards.example.org"),
        ("http://cards.example.org:80", "http://cards.example.org"),
        ("http:/cards.example.org", "http://cards.example.org"),
        ("cards.example.org:443", "https://cards.example.org"),
        ("cards.example.org:8000", "http://cards.example.org:8000"),
        ("192.168.1.20", "http://192.168.1.20"),
        ("１９２。１６８。１。２０：８０００", "http://192.168.1.20:8000"),
        ("localhost:8000/", "http://localhost:8000"),
        ("Teacher-PC", "http://teacher-pc"),
        ("teacher.local", "http://teacher.local"),
        ("::1", "http://[::1]"),
        ("[0:0::1]:8000/getDeck", "http://[::1]:8000"),
        ("example.org/GETDECK?decks=2#top", "https://example.org"),
        ("example.org/Class/4B/getCard/7", "https://example.org/Class/4B"),
        ("example.org/api/deck/new/shuffle/?deck_count=6", "https://example.org"),
        ("example.org/getDecks", "https://example.org/getDecks"),
        ("école.example", "https://xn--cole-9oa.example"),
    ],
)
def test_addresses_work_as_people_type_them(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", AddressErrorKind.EMPTY),
        (" \t", AddressErrorKind.EMPTY),
        ("ftp://example.org", AddressErrorKind.SCHEME),
        ("file:///cards", AddressErrorKind.SCHEME),
        ("http://", AddressErrorKind.HOST),
        ("/getDeck", AddressErrorKind.HOST),
        ("example..org", AddressErrorKind.HOST),
        ("192.168.1", AddressErrorKind.HOST),
        ("192.168.1.300", AddressErrorKind.HOST),
        ("8000", AddressErrorKind.HOST),
        ("me:secret@example.org", AddressErrorKind.HOST),
        ("[teacher]:8000", AddressErrorKind.HOST),
        ("example.org:0", AddressErrorKind.PORT),
        ("example.org:65536", AddressErrorKind.PORT),
        ("example.org:eighty", AddressErrorKind.PORT),
    ],
)
def test_a_refusal_names_the_wrong_part(typed, fault):
    with pytest.raises(AddressError) as refusal:
        parse_address(typed)
    assert refusal.value.kind == fault


def test_loopback_is_recognised():
    assert all(map(is_loopback, ["localhost", "127.0.0.1", "127.1.2.3", "::1"]))
    assert not any(map(is_loopback, ["localhost.example.org", "192.168.1.20", ""]))


@SEEDED
@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=8).map("".join))
def test_any_text_is_refused_or_becomes_a_settled_address(typed):
    try:
        address = parse_address(typed)
    except AddressError:
        return
    assert parse_address(address) == address
    assert requests.Request("GET", f"{address}/getDeck").prepare().url.endswith("/getDeck")
