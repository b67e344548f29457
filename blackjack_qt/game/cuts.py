"""The place of the cut card is kept as a percentage. A tenth of a percent is enough to name any card."""

import re
from fractions import Fraction
from math import floor

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.numbers import plain
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import LIMITS

NUMBER = r"\d{1,3}(?:[.,]\d{1,6})?"
CUT = re.compile(
    rf"(?P<number>{NUMBER}) ?(?P<unit>%|cards?|decks?|(?:/|of) ?(?P<whole>[1-9]\d{{0,2}})(?: ?decks?)?)?",
    re.ASCII,
)
DEEPEST = LIMITS["penetration"][-1]


def deepest_cut(decks: int) -> int:
    """Return the most cards that may be dealt before a shuffle."""
    return decks * len(DECK) * DEEPEST // 100


def penetration_of(cards: int | Fraction, decks: int) -> float:
    """Return the penetration that deals exactly so many cards.

    >>> penetration_of(260, 6), penetration_of(234, 6)
    (83.3, 75)
    """
    tenths = floor(Fraction(1000 * cards, decks * len(DECK)))
    return tenths / 10 if tenths % 10 else tenths // 10


def read_penetration(typed: str, decks: int) -> float:
    """Read how much of a shoe is dealt, or raise RefusalError.

    >>> [read_penetration(typed, 6) for typed in ("75", "83.3%", "5/6", "5 decks", "260 cards")]
    [75, 83.3, 83.3, 83.3, 83.3]
    """
    found = CUT.fullmatch(plain(typed).replace("\N{FRACTION SLASH}", "/"))
    if not found or _needs_a_unit(found):
        raise _refusal(decks)
    penetration = penetration_of(_number(found) * _cards_in_unit(found, decks), decks)
    if penetration > DEEPEST:
        raise _refusal(decks)
    return penetration


def _number(found: re.Match[str]) -> Fraction:
    return Fraction(found["number"].replace(",", "."))


def _needs_a_unit(found: re.Match[str]) -> bool:
    """Say whether a bare number, such as 0.75 or 4.5, could be a fraction or a number of decks."""
    number = _number(found)
    return not found["unit"] and number.denominator > 1 and number < LIMITS["decks"][-1]


def _cards_in_unit(found: re.Match[str], decks: int) -> Fraction:
    unit = (found["unit"] or "").removesuffix("s")
    share = Fraction(decks * len(DECK), int(found["whole"] or 100))
    return Fraction({"card": 1, "deck": len(DECK)}.get(unit, share))


def _refusal(decks: int) -> RefusalError:
    return RefusalError(Reason.NOT_A_CUT, most=DEEPEST, cards=deepest_cut(decks))
