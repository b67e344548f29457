"""Every hand that a person has finished, as CSV, oldest first."""

import csv
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TextIO

from peewee import Case, ModelSelect, fn

from blackjack_qt.game.money import in_chips
from blackjack_qt.storage import export_file
from blackjack_qt.storage.models import HandRow, PlayerRow, RoundRow, SeatRow, TableRow
from blackjack_qt.storage.purses import IS_PERSON
from blackjack_qt.storage.transactions import reading

SAME_SPOT = HandRow.alias()
FIRST_HAND_OF_SPOT = SAME_SPOT.select(fn.MIN(SAME_SPOT.number)).where(
    SAME_SPOT.round == HandRow.round, SAME_SPOT.seat == HandRow.seat
)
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
    "insurance": Case(
        None, [((SeatRow.insurance != 0) & (HandRow.number == FIRST_HAND_OF_SPOT), SeatRow.insurance)], 0
    ),
}
MONEY = ("bet", "profit", "insurance")
TYPED_BY_PLAYERS = ("table", "player")
FORMULA_STARTS = ("=", "+", "-", "@")
HANDS_A_REPORT = 2000
HEADER_BYTES = len((",".join(COLUMNS) + "\r\n").encode(export_file.ENCODING))


class CsvFormat(NamedTuple):
    """What goes between cells, and before the decimals."""

    separator: str = ","
    decimal_sign: str = "."


PLAIN = CsvFormat()


def count_hands() -> int:
    with reading():
        return int(_hands_of_people().count())


def would_lose_data(path: Path) -> bool:
    """Whether a bare header would replace something else."""
    if export_file.is_stream(path) or not path.exists():
        return False
    with path.open("rb") as existing:
        start = existing.read(HEADER_BYTES + 1).decode(export_file.ENCODING, "replace")
    return start.strip() not in ("", ",".join(COLUMNS))


def write_header(output: TextIO) -> None:
    csv.writer(output).writerow(COLUMNS)


def write_csv(output: TextIO) -> None:
    write_header(output)
    with closing(_rows(PLAIN)) as rows:
        csv.writer(output).writerows(rows)


def export_to(path: Path, style: CsvFormat = PLAIN) -> Iterator[float]:
    """Yields the share done. The file appears only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    hands = max(1, count_hands())
    with export_file.create(path) as output, closing(_rows(style)) as rows:
        writer = csv.writer(output, delimiter=style.separator)
        writer.writerow(COLUMNS)
        for done, cells in enumerate(rows, start=1):
            writer.writerow(cells)
            if not done % HANDS_A_REPORT:
                yield min(1.0, done / hands)


def _hands_of_people() -> "ModelSelect[HandRow]":
    same_seat = (HandRow.round == SeatRow.round) & (HandRow.seat == SeatRow.seat)
    return HandRow.select().join(SeatRow, on=same_seat).join(PlayerRow).where(IS_PERSON)


def _rows(style: CsvFormat) -> Generator[list[object], None, None]:
    """The transaction is in here, so that a failure of the output is not taken for one of the database."""
    query = (
        _hands_of_people()
        .select(*COLUMNS.values())
        .join_from(HandRow, RoundRow)
        .join_from(RoundRow, TableRow)
        .order_by(HandRow.round, HandRow.seat, HandRow.number)
    )
    with reading():
        for row in query.tuples().iterator():
            yield [_cell(column, value, style) for column, value in zip(COLUMNS, row, strict=True)]


def _cell(column: str, value: str | int, style: CsvFormat) -> object:
    if column in MONEY:
        return str(in_chips(int(value))).replace(".", style.decimal_sign)
    if column in TYPED_BY_PLAYERS and str(value).startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
