"""A player's game at a table is simulated in short steps that can be left and taken up again."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from blackjack_qt.counting.plans import Plan, can_be_beaten
from blackjack_qt.counting.plays import Indices, Progress
from blackjack_qt.counting.ramps import FLAT_BET, Forecast, Ramp, Results, forecast
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.services.planner.indices import learnt_indices, table_indices
from blackjack_qt.storage.cache import read_indices

if TYPE_CHECKING:
    from blackjack_qt.counting.simulator.simulation import Simulation

FIRST_ROUNDS = 2_000_000
"""Each game is simulated for this number of rounds first, to have a rough figure to show early."""


class Game(NamedTuple):
    """A game to simulate says who counts, how, where, and with how many others at the table."""

    player: Player | None
    table: Table
    system: CountingSystem
    others: int
    rounding: Rounding = Rounding.FLOOR
    ramp: Ramp = FLAT_BET
    """This flat ramp says where the player sits out or leaves, which changes the counts that come up."""

    @property
    def rules(self) -> Rules:
        return self.table.rules

    def ramp_of(self, plan: Plan) -> Ramp:
        return plan.ramp_with_leaving(self.system, self.rules.decks)

    def played_by(self, plan: Plan) -> "Game":
        return self._replace(others=plan.others, ramp=self.ramp_of(plan).flat)


class Estimate(NamedTuple):
    game: Game
    results: Results
    indices: int | None
    """This is the number of indices played. None means the chart alone, while they are being derived."""
    derived: float = 1
    """This share of the indices is known."""
    learnt: Indices = Indices()
    """These are the indices played."""

    @property
    def rounds(self) -> int:
        return sum(each.rounds for each in self.results)

    @property
    def can_be_beaten(self) -> bool:
        return can_be_beaten(self.results, self.game.system, self.game.rules.decks)

    def forecast(self, plan: Plan) -> Forecast:
        return forecast(self.results, self.game.ramp_of(plan))


def share_done(estimates: Sequence[Estimate | None], rounds: int) -> float:
    """Return how far these games are toward having their indices and so many rounds played with them."""
    started = [each for each in estimates if each]
    played = sum(min(1, each.rounds / rounds) for each in started if each.indices is not None)
    return (sum(each.derived for each in started) + played) / 2 / max(1, len(estimates))


class Simulations:
    """Every run, and every derivation under way, is kept here. Use it from one thread only."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._runs: dict[tuple[Rules, CountingSystem, Indices, int, Rounding, Ramp], Simulation] = {}
        self._deriving: dict[tuple[Rules, CountingSystem, Rounding], Iterator[Progress]] = {}
        self._derived: dict[tuple[Rules, CountingSystem, Rounding], Indices] = {}

    def estimates(self, games: Sequence[Game], rounds: int) -> Iterator[Estimate]:
        """Yield a first look at every game, then a second with its indices, then play out the rounds."""
        for game in games:
            yield from self._run(game, min(rounds, FIRST_ROUNDS))
        for game in games:
            yield from self._derive(game)
            yield from self._run(game, rounds // len(games))
        for game in games:
            yield from self._run(game, rounds)

    def _run(self, game: Game, rounds: int) -> Iterator[Estimate]:
        indices = self._learnt(game)
        simulation = self._simulation(game, indices or Indices())
        estimate = Estimate(game, (), None, 0)
        if indices:
            estimate = Estimate(game, (), len(indices.plays), 1, indices)
        if simulation.rounds:
            yield estimate._replace(results=simulation.results)
        for results in simulation.run(rounds):
            yield estimate._replace(results=results)

    def _derive(self, game: Game) -> Iterator[Estimate]:
        key = game.rules, game.system, game.rounding
        if key in self._derived:
            return
        by_the_chart = self._simulation(game, Indices()).results
        for progress in self._deriving.setdefault(key, table_indices(self._data_dir, *key)):
            if progress.share == 1:
                self._derived[key] = progress.indices
            else:
                yield Estimate(game, by_the_chart, None, progress.share)
        del self._deriving[key]

    def _learnt(self, game: Game) -> Indices | None:
        key = game.rules, game.system, game.rounding
        if (indices := self._derived.get(key) or read_indices(self._data_dir, *key)) is None:
            return None
        self._derived[key] = indices
        return learnt_indices(indices, game.player, game.table, game.system)

    def _simulation(self, game: Game, indices: Indices) -> "Simulation":
        from blackjack_qt.counting.simulator.simulation import Simulation  # NumPy is slow to load

        _, table, system, others, rounding, ramp = game
        key = table.rules, system, indices, others, rounding, ramp
        if key not in self._runs:
            self._runs[key] = Simulation(table.rules, system, indices, others, rounding=rounding, ramp=ramp)
        return self._runs[key]
