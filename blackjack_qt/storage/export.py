"""Every finished hand as CSV, oldest first."""

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from blackjack_qt.game.money import in_chips
from blackjack_qt.storage import files
from blackjack_qt.storage.models import HandRow, PlayerRow, RoundRow, SeatRow, TableRow, reading

COLUMNS = {
    "round": RoundRow.id,
    "played_at": RoundRow.played_at,
    "table": TableRow.name,
    "player": PlayerRow.name,
    "hand": HandRow.number,
    "cards": HandRow.cards,
    "total": HandRow.total,
    "dealer_cards": RoundRow.dealer_cards,
    "dealer_total": RoundRow.dealer_total,
    "bet": HandRow.bet,
    "outcome": HandRow.outcome,
    "profit": HandRow.profit,
    "insurance": SeatRow.insurance * (HandRow.number == 1),
}
MONEY = ("bet", "profit", "insurance")
TYPED_BY_PLAYERS = ("table", "player")
FORMULA_STARTS = ("=", "+", "-", "@")
HANDS_A_REPORT = 2000
FILE_ENCODING = "utf-8-sig"  # Excel reads UTF-8 only after a byte order mark


def write_header(output: TextIO) -> None:
    csv.writer(output).writerow(COLUMNS)


def write_csv(output: TextIO) -> None:
    write_header(output)
    with reading():
        csv.writer(output).writerows(_rows())


def export_to(path: Path) -> Iterator[float]:
    """Yields the share done. The file appears only once it is whole."""
    with reading():
        path.parent.mkdir(parents=True, exist_ok=True)
        hands = HandRow.select().count()
        with files.replacing(path) as draft, draft.open("w", encoding=FILE_ENCODING, newline="") as output:
            write_header(output)
            writer = csv.writer(output)
            for done, cells in enumerate(_rows(), start=1):
                writer.writerow(cells)
                if not done % HANDS_A_REPORT:
                    yield done / hands


def _rows() -> Iterator[list[object]]:
    query = (
        HandRow.select(*COLUMNS.values())
        .join_from(HandRow, SeatRow, on=(HandRow.round == SeatRow.round) & (HandRow.seat == SeatRow.seat))
        .join_from(SeatRow, PlayerRow)
        .join_from(HandRow, RoundRow)
        .join_from(RoundRow, TableRow)
        .order_by(HandRow.round, HandRow.seat, HandRow.number)
    )
    for row in query.tuples().iterator():
        yield [_cell(column, value) for column, value in zip(COLUMNS, row, strict=True)]


def _cell(column: str, value: str | int) -> object:
    if column in MONEY:
        return in_chips(int(value))
    if column in TYPED_BY_PLAYERS and str(value).startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
