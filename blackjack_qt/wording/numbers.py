"""Numbers, money and dates in the local format."""

from datetime import datetime
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QDateTime, QLocale

from blackjack_qt.game.money import TENTHS
from blackjack_qt.wording.language import tr

MINUS = "−"
LARGE_AMOUNTS = ((10**9, "B"), (10**6, "M"), (1000, "K"))
ANY_SIZE = Context(MAX_PREC, ROUND_HALF_UP)
"""The default context refuses more than 28 digits, which the N0 of a ramp that breaks even can have."""


class Tone(Enum):
    """How a text should feel. The words or the sign always say it too."""

    PLAIN = auto()
    MUTED = auto()
    ACTIVE = auto()
    GOOD = auto()
    BAD = auto()


class Line(NamedTuple):
    """A labelled amount."""

    label: str
    amount: str
    tone: Tone = Tone.PLAIN


def tone_of(amount: float) -> Tone:
    if amount == 0:
        return Tone.PLAIN
    return Tone.GOOD if amount > 0 else Tone.BAD


def whole(number: int) -> str:
    return fixed(number, 0)


def rounded(number: float | Decimal, places: int) -> Decimal:
    return Decimal(number).quantize(Decimal(10) ** -places, context=ANY_SIZE)


def fixed(number: float | Decimal, places: int, signed: bool = False) -> str:
    shown = rounded(number, places)
    digits = QLocale().toString(float(abs(shown)), "f", places)
    if shown < 0:
        return MINUS + digits
    return "+" + digits if signed and shown > 0 else digits


def brief(number: float | Decimal, signed: bool = False) -> str:
    """Write a number with one decimal, unless it is whole."""
    return fixed(number, 1 if number % 1 else 0, signed)


def money(tenths: int, signed: bool = False) -> str:
    return brief(Decimal(tenths) / TENTHS, signed)


def profit(tenths: int) -> str:
    return money(tenths, signed=True)


def chips(tenths: int, signed: bool = False) -> str:
    text = tr("{amount} chip") if abs(tenths) == TENTHS else tr("{amount} chips")
    return text.format(amount=money(tenths, signed))


def percent(share: float | Decimal, places: int, signed: bool = False) -> str:
    return tr("{number} %").format(number=fixed(share * 100, places, signed)).replace(" ", "\u00a0")


def chip_face(amount: int) -> str:
    """Write an amount briefly enough for the middle of a chip."""
    for size, suffix in LARGE_AMOUNTS:
        if amount >= size and not amount % size:
            return f"{amount // size}{suffix}"
    return str(amount)


def moment(when: datetime) -> str:
    return QLocale().toString(
        QDateTime.fromSecsSinceEpoch(int(when.timestamp())), QLocale.FormatType.ShortFormat
    )


def shortened(tenths: int, signed: bool = False) -> tuple[str, ...]:
    """Write an amount in full and, if it is large, also in a form for a crowded table."""
    for size, suffix in LARGE_AMOUNTS:
        if abs(tenths) >= size * TENTHS:
            return money(tenths, signed), brief(Decimal(tenths) / TENTHS / size, signed) + suffix
    return (money(tenths, signed),)


def out_of(part: int, total: int) -> str:
    return tr("{part} of {total}").format(part=whole(part), total=whole(total))
