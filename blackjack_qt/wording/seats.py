"""Whose a seat is, who loses one, and why, in words."""

from collections.abc import Sequence

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.tables import Table
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.rivals import shown_name
from blackjack_qt.wording.tables import table_name


def seat_name(player: Player, spot: int = 1) -> str:
    if player.is_computer:
        return tr("{name} (computer)").format(name=shown_name(player.name))
    if spot > 1:
        return tr("{name} (hand {number})").format(name=player.name, number=spot)
    return player.name


def spot_note(spot: int) -> tuple[str, ...]:
    """Label the plate of a player's second or third spot. The first shows the purse instead."""
    return tr("Hand {number}").format(number=spot), str(spot)


def secret_bet(is_locked: bool) -> tuple[str, ...]:
    """Return the words that stand in for the amount of a secret bet."""
    return tr("Secret bet") if is_locked else tr("To bet"), "?"


def will_leave(names: Sequence[str]) -> str:
    return tr("{names} will leave the table.").format(names=", ".join(names))


def have_left(names: Sequence[str]) -> str:
    return tr("{names} left the table. Chips and statistics are kept.").format(names=", ".join(names))


def tables_that_take(name: str, tables: Sequence[Table]) -> str:
    """Name the tables that would accept a refused name, or return nothing if none would."""
    roomy = [
        table for table in tables if table.policy.keeps_records and len(name) <= table.rules.longest_name
    ]
    if not roomy:
        return ""
    return " " + tr("Tables that take it: {tables}.").format(tables=", ".join(map(table_name, roomy)))


def name_costs_seats(name: str, tables: Sequence[Table]) -> str:
    lines = [
        _seat_lost(table).format(table=table_name(table), most=table.rules.longest_name, name=name)
        for table in tables
    ]
    return "\n".join([*lines, tr("Chips and statistics stay with the player.")])


def _seat_lost(table: Table) -> str:
    if table.policy.is_match:
        return tr(
            "In the paused game night a name has at most {most} characters, so “{name}” would leave it."
            " A night ends when no person is left."
        )
    return tr("At {table} a name has at most {most} characters, so “{name}” would lose the seat there.")


def a_few_names(names: Sequence[str], most: int = 3) -> str:
    """List the first few names, for a card or a tile that has no room for eight."""
    if len(names) <= most:
        return ", ".join(names)
    listed = names[: most - 1]
    return tr("{names} and {count} others").format(names=", ".join(listed), count=len(names) - len(listed))
