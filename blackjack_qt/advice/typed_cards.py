"""Cards and totals as people type them."""

import re
import unicodedata
from typing import NamedTuple

from blackjack_qt.advice.rows import ROWS, Section
from blackjack_qt.game.cards import Card, Rank, Suit
from blackjack_qt.game.players import printable
from blackjack_qt.game.refusals import Reason, RefusalError

LONGEST_TEXT = 4000  # enough for every card of the largest shoe, spelled out
RANK_WORDS = {
    **{rank.value: rank for rank in Rank},
    **{rank.name: rank for rank in Rank},
    "1": Rank.ACE,
    "11": Rank.ACE,
    "T": Rank.TEN,
    "0": Rank.TEN,  # as Deck of Cards writes it, and only beside a suit
}
SUIT_SYMBOLS = "♠♥♦♣♤♡♢♧"
SUIT_SIGNS = f"SHDC{SUIT_SYMBOLS}"
AS_TEXT, AS_EMOJI = "\ufe0e", "\ufe0f"
# Touch keyboards put a variation selector after a suit, and word processors lengthen a hyphen.
PLAIN = str.maketrans("‐‒–—−", "-----", AS_TEXT + AS_EMOJI)
SEPARATORS = re.compile(r"""[\s,、;+/&|()\[\]{}"'‘’“”]+|(?<=\S)-|-(?=\s)|\bAND\b""")
CARD = re.compile(rf"[{SUIT_SIGNS}]?(?P<rank>{'|'.join(RANK_WORDS)})[{SUIT_SIGNS}]?")
LONGEST_CARD = max(map(len, RANK_WORDS)) + 2
NUMBER_WITH_A_ONE = re.compile(r"1[1-9]|[2-9]1")
TOTAL = re.compile(r"(?P<kind>HARD|SOFT|H|S)?[\s-]*(?P<points>[1-9][0-9]?)")
CARD_TOTALS, BARE_TOTALS, BUST_TOTALS = range(5, 11), range(11, 22), range(22, 30)


class TypedTotal(NamedTuple):
    section: Section
    points: int


def read_typed_cards(typed: str) -> tuple[Card, ...]:
    """Read a list of cards. Suits are allowed, and ignored.

    >>> [card.rank.value for card in read_typed_cards("a, 10h K-t ♠5 Ah7d")]
    ['A', '10', 'K', '10', '5', 'A', '7']
    """
    words = (word for word in SEPARATORS.split(_plain(typed)) if word.strip(SUIT_SYMBOLS))
    return tuple(Card(rank, Suit.SPADES) for word in words for rank in _read_word(word))


def read_typed_total(typed: str) -> TypedTotal | None:
    """Read a total, which is hard unless it says otherwise. Return None if the hand is not written as one.

    >>> read_typed_total("soft 18").points, read_typed_total("88")
    (18, None)
    """
    total = TOTAL.fullmatch(_plain(typed).strip())
    if total is None or total[0].startswith("-"):
        return None
    points = int(total["points"])
    if not total["kind"] and points in CARD_TOTALS:
        raise RefusalError(Reason.ONE_CARD_OR_TOTAL, typed=total["points"])
    if not total["kind"] and points in BUST_TOTALS:
        cards = ",".join(_read_word(total["points"]))
        raise RefusalError(Reason.CARDS_OR_TOTAL, typed=total["points"], cards=cards)
    if not total["kind"] and points not in BARE_TOTALS:
        return None
    section = Section.SOFT if total["kind"] in ("SOFT", "S") else Section.HARD
    if points not in ROWS[section]:
        raise RefusalError(Reason.TOTAL_NOT_CHARTED)
    return TypedTotal(section, points)


def _plain(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).upper().translate(PLAIN)
    if len(text) > LONGEST_TEXT:
        wanted = f"at most {LONGEST_TEXT:,} characters long"
        raise RefusalError(Reason.BAD_FIELD, field=printable(typed), wanted=wanted)
    return text


def _read_word(word: str) -> tuple[Rank, ...]:
    if rank := _rank_of(word):
        return (rank,)
    readings = [] if NUMBER_WITH_A_ONE.fullmatch(word) else _readings(word)  # 16 is a number, not A,6
    if not readings:
        raise RefusalError(Reason.NOT_A_CARD, card=printable(word))
    if len(readings) > 1:
        first, second = readings
        raise RefusalError(Reason.AMBIGUOUS_CARDS, typed=printable(word), first=first, second=second)
    return tuple(map(Rank, readings[0].split(",")))


def _readings(word: str) -> list[str]:
    """Return up to two ways to cut a word into cards, each as ranks with commas between them."""
    found = [[""]]  # found[n] holds the ways to cut the first n characters
    for end in range(1, len(word) + 1):
        readings = [
            f"{before},{rank}" if before else rank.value
            for start in range(max(0, end - LONGEST_CARD), end)
            if not word[:start].endswith("1") or word[start] != "0"
            if (rank := _rank_of(word[start:end]))
            for before in found[start]
        ]
        found.append(list(dict.fromkeys(readings))[:2])
    return found[-1]


def _rank_of(word: str) -> Rank | None:
    card = CARD.fullmatch(word)
    return RANK_WORDS[card["rank"]] if card and word != "0" else None
