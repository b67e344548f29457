"""The indices, and the simulator's speed and figures. `python -m tests.benchmarks.counting`.

The reference game is the Casino table with Hi-Lo, one player, and bets of 1, 2, 4, 8 and 12 units.
"""

import argparse
import statistics
import time
from dataclasses import replace

import numpy as np
import psutil

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.indices import deriving_indices
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import forecast
from blackjack_qt.counting.removal import effects_of_removal
from blackjack_qt.counting.simulator.shoes import shuffled
from blackjack_qt.counting.simulator.simulation import CARDS_AT_ONCE, CORES, Simulation
from blackjack_qt.counting.systems import HI_LO, Rounding
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO
from tests.counting.test_indices import PUBLISHED
from tests.counting.test_ramps import RAMP
from tests.counting.test_simulator import really_played

TURNS, ROUNDS_A_TURN = 7, 20_000_000


def timed(work, clock=time.process_time):
    start = clock()
    return work(), clock() - start


def one_turn(simulation, jobs, clock=time.process_time):
    """The rounds and shoes that a turn played, and its seconds."""
    rounds, shoes = simulation.rounds, sum(simulation._batches)
    _, seconds = timed(lambda: list(simulation.run(rounds + ROUNDS_A_TURN, jobs)), clock)
    return simulation.rounds - rounds, sum(simulation._batches) - shoes, seconds


def published(derived):
    """The book's 22, with 15 against an ace at +2 as the reference figures have it."""
    plays, equal = [], 0
    for section, row, up, move, index in map(str.split, PUBLISHED.split(";")):
        cell = Cell(Section(section), int(row), int(up))
        play = derived.play_for(cell, Move(move))
        equal += play.index == int(index)
        plays.append(replace(play, index=2 if cell == Cell(Section.HARD, 15, 1) else int(index)))
    print(f"{equal} of {len(plays)} equal the published indices")
    return Indices(tuple(plays))


def speeds(indices):
    """Rounds a CPU-second, and their ratio to merely shuffling the same shoes, timed in turns."""
    simulation, random = Simulation(CASINO, HI_LO, indices), np.random.default_rng(1)
    rows, rates, ratios = shuffled(6, CARDS_AT_ONCE // 312, random), [], []
    for _ in range(TURNS):
        rounds, shoes, playing = one_turn(simulation, jobs=1)
        _, shuffling = timed(lambda: [random.permuted(rows, axis=1) for _ in range(3)])
        rates.append(rounds / playing)
        ratios.append(shuffling * shoes / (3 * len(rows)) / playing)
    played, seconds = timed(
        lambda: [list(really_played(CASINO, HI_LO, Rounding.FLOOR, indices, 0, row)) for row in rows[:20]]
    )
    rate, real = statistics.median(rates), sum(map(len, played)) / seconds
    print(f"{rate:,.0f} rounds a CPU-second: {rate / real:,.0f} times the real round, ", end="")
    print(f"and {statistics.median(ratios):.2f} times the speed of Generator.permuted alone")


def threads(indices):
    """The same rounds on one thread and on every core, in turns, by the wall clock."""
    runs = [(Simulation(CASINO, HI_LO, indices), jobs) for jobs in (1, CORES)]
    turns = [[one_turn(*run, time.perf_counter)[-1] for run in runs] for _ in range(TURNS)]
    gains = [one / every for one, every in turns]
    print(f"{CORES} threads are {statistics.median(gains):.2f} times as fast as one ", end="")
    print(f"({min(gains):.2f} to {max(gains):.2f}); same figures: {runs[0][0].results == runs[1][0].results}")


def figures(name, indices, rounds):
    *_, results = Simulation(CASINO, HI_LO, indices).run(rounds)
    game, memory = forecast(results, RAMP), psutil.Process().memory_info().rss / 2**20
    print(
        f"{name}: {game.rounds:,} rounds, {100 * game.mean:.3f} ± {100 * game.standard_error:.3f} "
        f"units per 100, deviation {game.deviation:.3f}, {memory:.0f} MiB"
    )
    for each in results:
        if abs(each.true_count) <= 6:
            share, error = each.rounds / game.rounds, each.deviation / each.rounds**0.5
            print(f"{each.true_count:+4} {share:8.3%} {each.edge:+8.3%} ± {error:.3%} {each.deviation:.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000_000, help="for each of the two strategies")
    options = parser.parse_args()
    derived, seconds = timed(lambda: list(deriving_indices(CASINO, HI_LO, Rounding.FLOOR))[-1].indices)
    print(f"{len(derived.plays)} plays in {seconds:.1f} s of CPU")
    print(f"effects of removal in {timed(lambda: list(effects_of_removal(CASINO)))[1]:.1f} s")
    book = published(derived)
    speeds(book)
    threads(book)
    figures("the chart", Indices(), options.rounds)
    figures("the published indices", book, options.rounds)


if __name__ == "__main__":
    main()
