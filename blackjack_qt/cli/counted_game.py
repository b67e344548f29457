"""The table and the counting system that `indices` and `simulate` are asked about."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from blackjack_qt.cli.output import refuse, with_bar
from blackjack_qt.cli.rules import chosen_rules, table_heading
from blackjack_qt.counting.plays import Progress
from blackjack_qt.counting.systems import SYSTEMS, CountingSystem, Rounding
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.planner.indices import table_indices

DEFAULT_TABLE = "casino"


class CountedGame(NamedTuple):
    """A table, with any changes to its rules, and the system that counts its cards."""

    table: str
    rules: Rules
    system: CountingSystem
    rounding: Rounding
    heading: str

    def as_json(self) -> dict[str, object]:
        return {"table": self.table, "system": self.system.name, "rounding": self.rounding}

    def finding_indices(self, data_dir: Path) -> Iterator[Progress]:
        steps = table_indices(data_dir, self.rules, self.system, self.rounding)
        return with_bar("Deriving indices", steps, lambda progress: progress.share)


def chosen_game(options: argparse.Namespace) -> CountedGame:
    table = (options.table or DEFAULT_TABLE).strip() or DEFAULT_TABLE
    rules, system = chosen_rules(options, table), _read_system(options.system)
    heading = f"{table_heading(options, rules, DEFAULT_TABLE)}\nSystem: {system.title}."
    return CountedGame(table, rules, system, Rounding(options.rounding), heading)


def _read_system(typed: str) -> CountingSystem:
    """Read a system's name however it is spelt, so that Hi-Opt 2 is `hi_opt_ii`."""
    letters = re.sub(r"[\W_]", "", typed.lower()).replace("2", "ii")
    systems = {system.name.replace("_", ""): system for system in SYSTEMS.values()}
    if letters not in systems:
        refuse(f"--system: choose from {', '.join(SYSTEMS)}")
    return systems[letters]
