"""Reading numbers as people type them."""

import re
import unicodedata
from decimal import Decimal

from blackjack_qt.cli.output import refuse

MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "million": 10**6, "b": 10**9, "g": 10**9, "billion": 10**9}
GROUPED = re.compile(r"\+?[1-9]\d{0,2}([,_' ]\d{3})+(\.\d+)?", re.ASCII)
NUMBER = re.compile(r"(\+?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?) ?([a-z]*)", re.ASCII)


def plain(typed: str) -> str:
    """Without the dashes, spaces and wide digits of a word processor or an input method."""
    return " ".join(re.sub("[−–—‐]", "-", unicodedata.normalize("NFKC", typed)).lower().split())


def read_number(typed: str) -> Decimal | None:
    """None for anything but a number of 0 or more.

    >>> [int(read_number(typed)) for typed in ("2,500", "2.5e3", "2.5k")]
    [2500, 2500, 2500]
    """
    text = plain(typed)
    found = NUMBER.fullmatch(re.sub("[,_' ]", "", text) if GROUPED.fullmatch(text) else text)
    if not found or found[2] not in MULTIPLES:
        return None
    return Decimal(found[1]) * MULTIPLES[found[2]]


def whole_number(typed: str, allowed: range, refusal: str) -> int:
    number = read_number(typed)
    if number is None or number != int(number) or int(number) not in allowed:
        refuse(f"{refusal} from {allowed[0]:,} to {allowed[-1]:,}")
    return int(number)
