"""A sheet shows a table's effects of removal, and how closely each counting system follows them."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.rows import UP_CARDS
from blackjack_qt.counting.systems import SYSTEMS, CountingSystem
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.planner.indices import system_correlations, table_effects
from blackjack_qt.viewmodels.counting.indices import IndicesViewModel
from blackjack_qt.viewmodels.support.jobs import LatestJob, Worker
from blackjack_qt.wording.counting import system_name
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.numbers import Line, Tone, fixed, percent, tone_of


class Removal(NamedTuple):
    """These effects have been found so far. Once they all are, each system has its two correlations."""

    effects: Sequence[float]
    correlations: dict[CountingSystem, tuple[float, float]]


class RemovalViewModel(QObject):
    """The effects of removal are worked out while their sheet is open."""

    changed = Signal()

    def __init__(self, indices: IndicesViewModel, data_dir: Path, charts: Worker) -> None:
        super().__init__()
        self._indices, self._data_dir = indices, data_dir
        self._job = LatestJob(charts, self)
        self._found = Removal((), {})

    def open(self) -> None:
        self._found = Removal((), {})
        rules = self._indices.table.rules
        self._job.stream(partial(_work_out, self._data_dir, rules, self._systems), self._show)

    def close(self) -> None:
        self._job.cancel()

    @property
    def progress(self) -> float:
        return len(self._found.effects) / len(VALUES)

    def effect_lines(self) -> list[Line]:
        effects = dict(zip(VALUES, self._found.effects, strict=False))
        return [
            Line(value_sign(value), percent(effects[value], 3, signed=True), tone_of(effects[value]))
            if value in effects
            else Line(value_sign(value), "…", Tone.MUTED)
            for value in UP_CARDS
        ]

    def correlation_lines(self) -> list[Line]:
        return [Line(system_name(system), self._correlations(system)) for system in self._systems]

    @property
    def _systems(self) -> list[CountingSystem]:
        """List the systems, with the player's first."""
        return list(dict.fromkeys([self._indices.system, *SYSTEMS.values()]))

    def _correlations(self, system: CountingSystem) -> str:
        return " · ".join(fixed(each, 2) for each in self._found.correlations.get(system, ())) or "…"

    def _show(self, found: Removal) -> None:
        self._found = found
        self.changed.emit()


def _work_out(data_dir: Path, rules: Rules, systems: list[CountingSystem]) -> Iterator[Removal]:
    for effects in table_effects(data_dir, rules):
        yield Removal(effects, system_correlations(systems, effects) if len(effects) == len(VALUES) else {})
