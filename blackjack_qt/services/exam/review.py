"""After an exam, the player gets its report, the worth of their game, and a replay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import GUIDED_HANDS
from blackjack_qt.services.coach.coaching import ReplayStop, stops_of
from blackjack_qt.services.coach.counters import BetVerdict, card_counter
from blackjack_qt.services.exam.live_exam import LiveExam
from blackjack_qt.services.exam.marking import mark
from blackjack_qt.storage.queries import exams
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.storage.queries.methods import read_plan
from blackjack_qt.training.exam_report import ExamReport, Worth


class Review(NamedTuple):
    """An exam is marked first. Its worth comes later, and grows more exact."""

    exam: SavedExam
    report: ExamReport
    rounds_an_hour: int
    worth: Worth | None = None


def reviews(exam: SavedExam, rounds: int) -> Iterator[Review]:
    """Mark an exam, which finishes it, and then simulate so many rounds of its game."""
    from blackjack_qt.counting.simulator.simulation import Simulation  # NumPy loads here, off the UI thread

    rules, method = exam.table.rules, exam.method
    review = Review(exam, mark(LiveExam(exam)), read_plan(exam.player.id, exam.table).rounds_an_hour)
    exams.save_score(exam, review.report.score)
    yield review
    indices = card_counter(rules, method).indices
    for results in Simulation(rules, method.system, indices, exam.others, rounding=method.rounding).run(
        rounds
    ):
        yield review._replace(worth=review.report.worth(results, method, review.rounds_an_hour))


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
