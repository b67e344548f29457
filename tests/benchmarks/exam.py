"""Does the exam tell the truth about five scripted players? `python -m tests.benchmarks.exam`.

Each player sits real exams, which are marked and priced as the report does it. Their long-run figure comes
from a simulation of their own way of playing, with another seed. The three who differ only in their bets
are dealt the same cards, so those are played once.
"""

import argparse
import sys
import tempfile
import time
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple
from unittest.mock import patch

from blackjack_qt.advice.chart import chart_values
from blackjack_qt.advice.position import position_in
from blackjack_qt.advice.rows import best_of
from blackjack_qt.counting.plays import Indices
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.coach import coaching
from blackjack_qt.services.exam.live_exam import LiveExam
from blackjack_qt.services.exam.marking import mark
from blackjack_qt.services.exam.review import simulation_of
from blackjack_qt.services.table import driver
from blackjack_qt.storage.connection import close_database, open_database
from blackjack_qt.storage.queries import exams
from blackjack_qt.storage.queries.methods import read_plan
from blackjack_qt.training.exam_worth import Pricing
from blackjack_qt.training.exams import bet_due
from blackjack_qt.viewmodels.exam.report import ROUNDS
from tests.examinee import Examinee, seeded_exam
from tests.hosts import sit

FLAWLESS, FLAT, NO_INDICES, BOLD, SLIPPING = PLAYERS = (
    "flawless",
    "never raises the bet",
    "no indices, no insurance",
    "the maximum from +2",
    "slips 1 time in 10",
)
MOST_PASSES = {FLAWLESS: 1, SLIPPING: 0.2}
FEWEST_HELD = 0.9


class Sitting(NamedTuple):
    exam: LiveExam
    report: object
    worth: object


class Hall:
    """Exams at one table, which share their simulations, as the report's fixed seed makes them do."""

    def __init__(self, table, rounds):
        self.table, self.rounds, self.blank = table, rounds, LiveExam(seeded_exam(table, 0))
        self.method, self.plan = self.blank.saved.method, read_plan(self.blank.saved.player.id, table)
        self.results, self.reference = cache(self._results), cache(self._reference)
        self.sat = cache(self._sat)

    def examinee(self, player, seed=0):
        ramp = self.method.ramp
        least, *_, most = (bet.chips for bet in ramp.whole_bets())
        habits = {
            FLAT: {"ramp": Ramp(((0, least),))},
            NO_INDICES: {"forgets_indices": True},
            BOLD: {"ramp": Ramp(((0, least), (1, ramp.bet(1)), (2, most)))},
            SLIPPING: {"slip_rate": 0.1},
        }
        return Examinee(rng=Random(seed), **habits.get(player, {}))

    def sit(self, player, seed):
        ramp = self.examinee(player).ramp
        exam = self._with_bets(self.sat(FLAWLESS, seed), ramp) if ramp else self.sat(player, seed)
        pricing = Pricing(
            report := mark(exam), self.method.ramp, self.method.system.counts(exam.saved.table.rules.decks)
        )
        return Sitting(
            exam, report, pricing.worth({run: self.results(run) for run in pricing.runs}, self.plan)
        )

    def long_run(self, player):
        """The player's chips an hour."""
        examinee = self.examinee(player)
        ramp, rate = examinee.ramp or self.method.ramp, examinee.slip_rate
        results = self.reference(examinee.forgets_indices)
        hands = min(self.rounds // 1000, 5000)
        loss = rate and rate * loss_if_every_move_slipped(self.table.rules, hands)

        def average_bet(count):
            others = [bet.total for bet in self.method.ramp.whole_bets() if bet != ramp.whole_bet(count)]
            return (1 - rate) * ramp.bet(count) + rate * fmean(others)

        won = sum(average_bet(each.true_count) * (each.profit - loss * each.rounds) for each in results)
        return self.plan.rounds_an_hour * won / sum(each.rounds for each in results)

    @contextmanager
    def unwatched(self):
        """Leave out the animation's scenes, and the disk."""
        with (
            patch.object(driver, "scenes_between", lambda *_: ()),
            patch.object(coaching, "scenes_between", lambda *_: ()),
            patch.object(coaching, "card_counter", lambda *_: self.blank.coverage.counter),
            patch.object(exams, "with_entry", in_memory),
        ):
            yield

    def _sat(self, player, seed):
        return self.examinee(player, seed).sit(seeded_exam(self.table, f"{player} {seed}"))

    def _with_bets(self, exam, ramp):
        def rebet(played):
            count = self.method.system.count(self.table.rules.decks, played.record.shoes[0].undealt)
            return played._replace(bet=bet_due(ramp, self.method.true_count(count)))

        other = copy(exam)
        other.rounds = list(map(rebet, exam.rounds))
        return other

    def _results(self, run):
        *_, results = simulation_of(run, self.blank, self.plan).run(self.rounds)
        return results

    def _reference(self, by_the_chart):
        indices = Indices() if by_the_chart else self.blank.coverage.counter.indices
        simulation = Simulation(self.table.rules, self.method.system, indices, self.plan.others, seed=2)
        *_, results = simulation.run(self.rounds)
        return results


def in_memory(exam, entry):
    return replace(exam, entries=(*exam.entries, entry))


def loss_if_every_move_slipped(rules, rounds):
    """The bets that a round's decisions would lose, each taken alone, to a random other move."""
    rng, lost, cards = Random(1), 0, DECK * rules.decks
    for _ in range(rounds):
        round_, shoe = Round.open(rules, [Seat("", from_chips(rules.min_bet), None)]), rng.sample(cards, 40)
        while round_.need is not Need.NOTHING:
            if round_.need is Need.CARD:
                round_ = round_.apply(shoe.pop())
                continue
            values = dict(chart_values(position_in(scene_of(round_, Shoe(rules.decks)))))
            best = best_of(values)
            lost += values.pop(best) - fmean(values.values())
            round_ = round_.apply(best)
    return lost / rounds


def faults(player, sittings, long_run):
    """What the exams got wrong about a player."""
    passes = fmean(each.report.score.passed for each in sittings)
    played = [each.worth.played for each in sittings]
    perfect = sittings[0].worth.perfect
    checks = {
        "passes too often": passes <= MOST_PASSES.get(player, 0),
        "the range misses": fmean(each.low <= long_run <= each.high for each in played) >= FEWEST_HELD,
        "left something unasked": not any(each.exam.coverage.missing for each in sittings),
        "fails": player != FLAWLESS or passes == 1,
        "has a cost": player != FLAWLESS or not any(any(each.costs.values()) for each in played),
        "is told that they may win": player != FLAT or all(each.high < 0 for each in played),
        "is not shown the risk": player != BOLD or all(each.value.risk > perfect.risk for each in played),
    }
    return [fault for fault, is_met in checks.items() if not is_met]


def describe(player, sittings, long_run):
    played, rounds = [each.worth.played for each in sittings], [len(each.exam.rounds) for each in sittings]
    figures = [(each.low, each.value.hourly, each.high, each.value.risk) for each in played]
    low, told, high, risk = map(median, zip(*figures, strict=True))
    return (
        f"{player:25} passes {sum(each.report.score.passed for each in sittings):3}, "
        f"range holds {sum(each.low <= long_run <= each.high for each in played):3} of {len(sittings)}; "
        f"long run {long_run:+.1f}, told {told:+.1f} ({low:+.1f} to {high:+.1f}), ruin {risk:.1%}; "
        f"{median(rounds):.0f} rounds, at most {max(rounds)}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exams", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="to simulate")
    parser.add_argument("--tables", nargs="+", default=["casino", "double-deck"])
    options, found = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        open_database(Path(folder))
        for name in options.tables:
            hall = Hall(sit(name, "Ana"), options.rounds)
            print(name)
            for player in PLAYERS:
                with hall.unwatched():
                    sittings = [hall.sit(player, seed) for seed in range(options.exams)]
                long_run = hall.long_run(player)
                print(" ", describe(player, sittings, long_run), flush=True)
                found += [f"{name}, {player}: {fault}" for fault in faults(player, sittings, long_run)]
        close_database()
    print(f"{time.process_time():.0f} CPU-seconds")
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
