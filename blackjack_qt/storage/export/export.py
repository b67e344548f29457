"""Every hand that a person has finished, as CSV, oldest first."""

import csv
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TextIO

from blackjack_qt.game.money import TENTHS, in_chips
from blackjack_qt.storage import files
from blackjack_qt.storage.export import export_file
from blackjack_qt.storage.export.finished_hands import FinishedHand, count_hands, finished_hands

FIRST_COLUMNS = (
    *("round", "played_at", "table", "player", "hand", "cards", "total", "dealer_cards", "dealer_total"),
    *("bet", "outcome", "profit", "insurance"),
)
"""An older export has only these columns."""
COLUMNS = (
    *FIRST_COLUMNS,
    *("shoe", "cards_unseen", "running_count", "true_count", "spot", "opening_bet", "moves", "mistakes_cost"),
    "side_bets",
)
FORMULA_STARTS = ("=", "+", "-", "@")
HANDS_A_REPORT = 2000
HEADER_BYTES = len((",".join(COLUMNS) + "\r\n").encode(export_file.ENCODING))


class CsvFormat(NamedTuple):
    """What goes between cells, and before the decimals."""

    separator: str = ","
    decimal_sign: str = "."

    def number(self, plain: str) -> str:
        return plain.replace(".", self.decimal_sign)

    def money(self, tenths: int) -> str:
        return self.number(str(in_chips(tenths)))


PLAIN = CsvFormat()


def would_lose_data(path: Path) -> bool:
    """Say whether writing a bare header would replace something else."""
    if export_file.is_stream(path) or not files.exists(path):
        return False
    with path.open("rb") as existing:
        start = existing.read(HEADER_BYTES + 1).decode(export_file.ENCODING, "replace")
    return start.strip() not in ("", *map(",".join, (COLUMNS, COLUMNS[:-1], FIRST_COLUMNS)))


def write_header(output: TextIO) -> None:
    csv.writer(output).writerow(COLUMNS)


def write_csv(output: TextIO) -> None:
    write_header(output)
    with closing(finished_hands()) as hands:
        csv.writer(output).writerows(_cells(hand, PLAIN) for hand in hands)


def export_to(path: Path, style: CsvFormat = PLAIN) -> Iterator[float]:
    """Write the CSV file, and yield the share done. The file appears only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    total = max(1, count_hands())
    with export_file.create(path) as output, closing(finished_hands()) as hands:
        writer = csv.writer(output, delimiter=style.separator)
        writer.writerow(COLUMNS)
        for done, hand in enumerate(hands, start=1):
            writer.writerow(_cells(hand, style))
            if not done % HANDS_A_REPORT:
                yield min(1.0, done / total)


def _cells(finished: FinishedHand, style: CsvFormat) -> list[object]:
    """Return a hand's cells in the order of `COLUMNS`."""
    hand, count, cost = finished.stored, finished.bet_count, finished.mistakes_cost
    return [
        *(hand.round, hand.played_at, _as_text(hand.table), _as_text(hand.player), hand.number),
        *(hand.cards, hand.total, hand.dealer_cards, hand.dealer_total),
        *(style.money(hand.bet), hand.outcome, style.money(hand.profit), style.money(finished.insurance)),
        hand.shoe,
        *((count.unseen, count.running, style.number(f"{float(count.true):.2f}")) if count else ("", "", "")),
        *(hand.spot, style.money(hand.opening_bet), " ".join(finished.moves)),
        "" if cost is None else style.number(f"{cost / TENTHS:.6f}".rstrip("0").removesuffix(".")),
        style.money(finished.side_bets),
    ]


def _as_text(name: str) -> str:
    return f"'{name}" if name.startswith(FORMULA_STARTS) else name
