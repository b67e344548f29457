"""The coach goes over a finished visit to a venue, for its stars and the decision to learn from."""

from typing import NamedTuple

from blackjack_qt.game.career import Career
from blackjack_qt.game.matches import Match
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.venues import Star
from blackjack_qt.services.coach.coaching import MoveVerdict, ReplayStop, replay
from blackjack_qt.services.coach.grading import grade_next_round
from blackjack_qt.storage.queries import career
from blackjack_qt.storage.queries.career import Faults
from blackjack_qt.storage.transactions import reading


class VisitReport(NamedTuple):
    """How a visit went, and where it leaves the person's career."""

    stars: frozenset[Star]
    new_stars: frozenset[Star]
    """No earlier visit had earned these."""
    faults: Faults
    career: Career
    lesson: ReplayStop | None
    """This stop's verdict is on the decision most worth learning from, if there was any decision."""


def report_on(visit: Match, player: Player) -> VisitReport:
    """Go over a visit, after grading any round that the background grader has not reached."""
    rounds = career.rounds_at(visit.table)
    for round_id in rounds:
        grade_next_round(after=round_id - 1)
    worths = [(_worth(stop.verdict), stop) for each in rounds for stop in replay(each) if stop.verdict]
    _, lesson = max(worths, key=lambda pair: pair[0], default=(None, None))
    with reading():
        stars, new_stars = career.stars_in(visit), career.first_earned_in(visit)
        return VisitReport(stars, new_stars, career.faults_in(visit), career.career_of(player.id), lesson)


def _worth(verdict: MoveVerdict) -> tuple[float, bool, float]:
    """Rank the costliest mistake first, then a move that needed a hint, and then the hardest right move."""
    grade = verdict.grade
    others = (value for move, value in grade.values.items() if move is not grade.move)
    return grade.cost, verdict.hinted, -abs(grade.values[grade.move] - max(others, default=0))
