"""Reading numbers as people type them, on the screen or on the command line."""

import re
import unicodedata
from decimal import Decimal

POWERS_OF_TEN = {"": 0, "k": 3, "m": 6, "million": 6, "b": 9, "g": 9, "billion": 9}
CURRENCY = "[$€£¥₩₹]"
SEPARATOR = "[,_' ]"
# Separators count only between groups of three, so that the fraction "1,5" is never read as 15.
DIGITS = rf"\d{{1,20}}|[1-9]\d{{0,2}}(?:{SEPARATOR}\d{{3}}){{1,6}}"
NUMBER = re.compile(rf"\+?((?:(?:{DIGITS})(?:\.\d*)?|\.\d+)(?:e[+-]?\d{{1,3}})?) ?([a-z]*)", re.ASCII)


def plain(typed: str) -> str:
    """Return lower-case text without the dashes, spaces and wide digits of an input method."""
    return " ".join(re.sub("[−–—‐]", "-", unicodedata.normalize("NFKC", typed)).lower().split())


def read_number(typed: str) -> Decimal | None:
    """Read a number of 0 or more, with or without a currency sign, or return None.

    >>> [float(read_number(typed)) for typed in ("2,500", "2 500.5", "2.5e3", "$2.5k")]
    [2500.0, 2500.5, 2500.0, 2500.0]
    """
    found = NUMBER.fullmatch(re.sub(f"^{CURRENCY} ?| ?{CURRENCY}$", "", plain(typed), count=1))
    if not found or found[2] not in POWERS_OF_TEN:
        return None
    return Decimal(re.sub(SEPARATOR, "", found[1])).scaleb(POWERS_OF_TEN[found[2]])


def read_whole_number(typed: str) -> int | None:
    """Read a number with no decimals, or return None. Even zeros are refused, since "10.000" may mean 10000.

    >>> [read_whole_number(typed) for typed in ("10,000", "10 000", "2.5k", "1,5", "7.5", "10.000")]
    [10000, 10000, 2500, None, None, None]
    """
    number = read_number(typed)
    if number is None or int(number.as_tuple().exponent) < 0:
        return None
    return int(number)
