"""The table and the counting system that `indices` and `simulate` are asked about."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from blackjack_qt.cli.output import refuse, with_bar
from blackjack_qt.cli.rules import chosen_rules, table_heading
from blackjack_qt.counting.plays import Progress
from blackjack_qt.counting.systems import (
    LARGEST_TAG,
    SYSTEMS,
    CountingSystem,
    Rounding,
    TagFault,
    TagsError,
    read_tags,
)
from blackjack_qt.game.players import printable
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.planner.indices import table_indices

DEFAULT_TABLE = "casino"
SAMPLE_TAGS = "--system=-1,1,1,1,1,1,0,0,0,-1"
TAG_FAULTS = {
    TagFault.NUMBER: "give ten tags, from the ace to the ten, not {}",
    TagFault.TAG: f"'{{}}' is no tag: give whole numbers or halves, from -{LARGEST_TAG} to {LARGEST_TAG}",
    TagFault.ALIKE: "tags that are all the same count nothing: give the low and high cards different ones",
}


class CountedGame(NamedTuple):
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
    rules, system = chosen_rules(options, table), _read_system(" ".join(options.system))
    heading = f"{table_heading(options, rules, DEFAULT_TABLE)}\nSystem: {system.title}."
    if not system.is_balanced:
        heading += f" It goes by the running count, which starts at {system.starting_count(rules.decks)}."
    if system.is_backwards:
        heading += " These tags are backwards: a high count is bad for you. Swap + and -."
    return CountedGame(table, rules, system, Rounding(options.rounding), heading)


def signed(count: int) -> str:
    return f"{count:+}" if count else "0"


def _read_system(typed: str) -> CountingSystem:
    """Read a system's name however it is spelt, so that Hi-Opt 2 is `hi_opt_ii`, or else ten tags."""
    letters = re.sub(r"[\W_]", "", typed.lower()).replace("2", "ii").replace("seven", "7")
    systems = {system.name.replace("_", ""): system for system in SYSTEMS.values()}
    if letters in systems:
        return systems[letters]
    if not re.match(r"[\W\d½]", typed.strip()):
        refuse(f"--system: choose from {', '.join(SYSTEMS)}, or give ten tags, as in {SAMPLE_TAGS}")
    try:
        return read_tags(typed)
    except TagsError as error:
        reason = TAG_FAULTS[error.fault].format(printable(error.found))
        refuse(f"--system: {reason}, as in {SAMPLE_TAGS}")
