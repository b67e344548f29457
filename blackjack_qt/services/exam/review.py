"""After an exam, the player gets its report, the worth of their game, and a replay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.plays import Indices
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import GUIDED_HANDS
from blackjack_qt.services.coach.coaching import ReplayStop, stops_of
from blackjack_qt.services.coach.counters import BetVerdict
from blackjack_qt.services.exam.live_exam import LiveExam
from blackjack_qt.services.exam.marking import mark
from blackjack_qt.storage.queries import exams
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.storage.queries.methods import read_plan
from blackjack_qt.training.exam_report import ExamReport
from blackjack_qt.training.exam_worth import Pricing, Run, Worth

if TYPE_CHECKING:
    from blackjack_qt.counting.simulator.simulation import Simulation

STAGES = (4, 1)
"""A game is priced after a quarter of its rounds, and again after all of them."""


class Review(NamedTuple):
    """An exam is marked first. Its worth comes later, and grows more exact."""

    exam: SavedExam
    report: ExamReport
    plan: Plan
    """The plan gives the bankroll, the company and the rounds an hour that the game is priced for."""
    worth: Worth | None = None


def reviews(exam: SavedExam, rounds: int) -> Iterator[Review]:
    """Mark an exam, which finishes it, and then simulate so many rounds of its game."""
    live = LiveExam(exam)
    review = Review(exam, mark(live), _plan_for(exam))
    exams.save_score(exam, review.report.score, ended_early=not live.is_over)
    yield review
    pricing = Pricing(review.report, exam.method.ramp, exam.method.system.counts(exam.table.rules.decks))
    simulations = {run: simulation_of(run, live, review.plan) for run in pricing.runs}
    for stage in STAGES:
        for simulation in simulations.values():
            yield from (review for _ in simulation.run(max(1, rounds // stage)))  # each is a chance to stop
        results = {run: simulation.results for run, simulation in simulations.items()}
        review = review._replace(worth=pricing.worth(results, review.plan))
        yield review


def _plan_for(exam: SavedExam) -> Plan:
    """Read the player's plan. It may have changed since, so seat the company that the exam's ramp needs."""
    plan, ramp = read_plan(exam.player.id, exam.table), exam.method.ramp
    free_seats = exam.table.rules.seats - max(ramp.hands, default=1)
    return plan.with_others(min(max(plan.others, int(ramp.sits_out)), free_seats))


def simulation_of(run: Run, exam: LiveExam, plan: Plan) -> "Simulation":
    from blackjack_qt.counting.simulator.simulation import Simulation  # NumPy loads here, off the UI thread

    rules, method = exam.saved.table.rules, exam.saved.method
    indices = exam.coverage.counter.indices if run.with_indices else Indices()
    others = max(plan.others, int(run.ramp.sits_out))
    return Simulation(rules, method.system, indices, others, rounding=method.rounding, ramp=run.ramp)


def exam_stops(review: Review) -> list[ReplayStop]:
    """Return the replay of a whole exam, with totals shown. Even a round sat out has a stop for its bet."""
    exam, stops = LiveExam(review.exam), []
    exam.catch_up()
    table = replace(review.exam.table, policy=GUIDED_HANDS)
    for played, bet in zip(exam.rounds, review.report.bets, strict=True):
        found = stops_of(played.record._replace(saved=replace(played.record.saved, table=table)))
        stops.append(ReplayStop(found[0].steps[:1], bets=(BetVerdict(review.exam.player, bet),)))
        stops += [stop for stop in found if not stop.bets]
    return stops


def first_stop_at(round_number: int, card: int, stops: Sequence[ReplayStop]) -> int:
    """Find the first stop with so many cards shown in a round, counted from 0, or else its last stop."""
    places = [place for place, stop in enumerate(stops) if stop.round_id == round_number + 1]
    return next((place for place in places if _shown(stops[place].scenes[-1]) >= card), places[-1])


def _shown(scene: Scene) -> int:
    return Shoe(scene.rules.decks).size - sum(scene.unseen or ())
