"""A player's game is priced from the bets and plays that they made. This module must not load NumPy.

Each answer stands for its kind in the long run, so the counts that the exam brought up do not swell it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import hypot, sqrt
from statistics import fmean, mode
from typing import NamedTuple

from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.ramps import Bet, Forecast, Ramp, Results, forecast
from blackjack_qt.counting.risk import lifetime_risk
from blackjack_qt.training.exam_report import ExamReport, Misplay, Skill
from blackjack_qt.training.exams import LEAVE, bet_due

SIMULATION_ERRORS, EXAM_ERRORS = 3, 2
"""The range allows for so many standard errors of the simulation, and of the exam's few answers."""
SMALL_SLIP = 0.1
"""Even a flawless exam may have missed a slip that costs this share of a bet."""
CARELESS_SLIP = 0.7
"""A wrong move picked at random costs this share of a bet, as a root mean square."""
INDEX_ROUNDS = 0.25
"""In an unstacked shoe, about this share of the rounds ask one of the usual index plays."""
LEAST_GAIN = 1e-6


class Run(NamedTuple):
    """A simulation sits out and leaves as this flat ramp does, and plays the indices or the plain chart."""

    ramp: Ramp
    with_indices: bool = True


class Value(NamedTuple):
    """A game wins so many chips an hour, with this lifetime risk of losing the bankroll."""

    hourly: float
    risk: float


class Played(NamedTuple):
    """The game as it was played has this value, and wins from `low` to `high` an hour in the long run."""

    value: Value
    low: float
    high: float
    costs: dict[Skill, float]
    """The costs are in chips an hour. Betting too much on an edge has a negative cost, and more risk."""


class Worth(NamedTuple):
    """An exam that did not ask everything has only the value of perfect play."""

    perfect: Value
    played: Played | None


class Losses(NamedTuple):
    """Some answers lose so many chips a round, by skill. The truth may be a standard error either way."""

    each: list[tuple[Skill, float]]
    error_up: float
    error_down: float
    """This also allows for a slip that the exam did not happen to see."""


class Pricing:
    """This says which simulations an exam's price needs, and works it out from their results."""

    def __init__(self, report: ExamReport, ramp: Ramp, counts: range) -> None:
        self._report, self._ramp, self._counts = report, ramp, counts
        self._made = {bet_due(ramp, count): list[Bet]() for count in self._counts}
        """For each bet of the ramp, these are the bets that were made when it was due."""
        for answer in report.bet_answers:
            self._made.setdefault(answer.due, []).append(answer.made)
        self._made = {due: made or [due] for due, made in self._made.items()}
        self._planned, self._played = Run(ramp.flat), Run(self._usual_ramp().flat)
        misses = any(answer.is_missed for answer in report.departures)
        self._by_the_chart = self._played._replace(with_indices=not misses)

    @property
    def runs(self) -> set[Run]:
        if not self._report.is_complete:
            return {self._planned}
        return {self._planned, self._played, self._by_the_chart}

    def worth(self, results: Mapping[Run, Results], plan: Plan) -> Worth:
        perfect = forecast(results[self._planned], self._ramp)
        played = self._as_played(results, perfect, plan) if self._report.is_complete else None
        return Worth(_value(perfect, plan), played)

    def _as_played(self, results: Mapping[Run, Results], perfect: Forecast, plan: Plan) -> Played:
        game = self._with_bets_made(results[self._played])
        hour = plan.hourly_rounds(game)
        best = perfect.mean * (plan.hourly_rounds(perfect) / hour)  # in the time that one of its rounds takes
        gain = game.mean - self._with_bets_made(results[self._by_the_chart]).mean
        seating = best - forecast(results[self._played], self._ramp).mean
        kinds = self._bet_losses(results[self._played]), self._index_losses(gain), self._move_losses(game)
        losses = [(Skill.BETS, seating), *(loss for kind in kinds for loss in kind.each)]
        costs = {skill: hour * sum(loss for each, loss in losses if each is skill) for skill in Skill}
        mean = best - sum(loss for _, loss in losses) if game.average_bet else 0  # not a rounding error
        value = _value(game._replace(mean=mean), plan)
        noise = SIMULATION_ERRORS * game.standard_error
        down = hypot(noise, *(EXAM_ERRORS * kind.error_down for kind in kinds))
        up = hypot(noise, *(EXAM_ERRORS * kind.error_up for kind in kinds))
        return Played(value, value.hourly - hour * down, value.hourly + hour * up, costs)

    def _usual_ramp(self) -> Ramp:
        """Return the ramp of the bets that the player made most often."""
        usual = {count: mode(self._made[bet_due(self._ramp, count)]) for count in self._counts}
        leave_at = max((count for count, bet in usual.items() if bet == LEAVE), default=None)
        steps = tuple((count, max(0, bet.chips)) for count, bet in usual.items())
        return Ramp(steps, leave_at, tuple(bet.hands for bet in usual.values()))

    def _with_bets_made(self, results: Results) -> Forecast:
        made = {count: list(map(_chips, self._made[bet_due(self._ramp, count)])) for count in self._counts}
        game = forecast(results, Ramp(tuple((count, fmean(bets)) for count, bets in made.items())))
        square = sum(fmean(bet**2 for bet in made[each.true_count]) * each.squares for each in results)
        deviation = sqrt(max(0, square / game.rounds - game.mean**2))
        seated = forecast(results, self._played.ramp)
        return game._replace(deviation=deviation, sat_out=seated.sat_out, further_hands=seated.further_hands)

    def _bet_losses(self, results: Results) -> Losses:
        """Price each bet by what a chip more wins, over all the rounds at which the same bet is due."""
        rounds, a_chip = sum(each.rounds for each in results), defaultdict[Bet, float](float)
        for each in results:
            a_chip[bet_due(self._ramp, each.true_count)] += each.profit / rounds
        answers = self._report.bet_answers
        losses = [
            (skill, (_chips(due) - _chips(made)) * a_chip[due] / len(self._made[due]))
            for skill, due, made in answers
        ]
        strays = sum(len(made) - made.count(mode(made)) for made in self._made.values())
        error = hypot(
            *(a_chip[due] * self._spread(made) / sqrt(len(made)) for due, made in self._made.items())
        )
        return Losses(losses, error * sqrt(strays / len(answers)), error * sqrt((strays + 1) / len(answers)))

    def _spread(self, made: list[Bet]) -> float:
        """Return how far from the usual one a stray bet would typically be."""
        usual, bets = _chips(mode(made)), map(_chips, self._ramp.whole_bets())
        return sqrt(fmean([(bet - usual) ** 2 for bet in bets if bet != usual] or [0]))

    def _index_losses(self, gain: float) -> Losses:
        """Share out what the indices gain among the departures from the chart that were asked."""
        answers, shares = self._report.departures, list(self._shares())
        losses = [
            (each.skill, gain * share * each.is_missed) for each, share in zip(answers, shares, strict=True)
        ]
        rate = fmean([each.is_missed for each in answers] or [0])
        error = abs(gain) * sqrt(rate * (1 - rate)) * hypot(*shares)
        return Losses(losses, error, error)

    def _shares(self) -> Iterator[float]:
        times = Counter(answer.play for answer in self._report.departures)
        gains = {play: max(play.gain_with_ramp, LEAST_GAIN) for play in times}
        return (gains[each.play] / sum(gains.values()) / times[each.play] for each in self._report.departures)

    def _move_losses(self, game: Forecast) -> Losses:
        """Price the other wrong moves on the average bet, as often as their kind of round comes up."""
        stakes = {number: game.average_bet * weight for number, weight in self._round_weights().items()}
        losses = [(skill, share * stakes[number]) for skill, number, share in self._report.wrong_moves]
        sizes = [loss for _, loss in losses]
        unseen = self._unseen_slips() * max(stakes.values(), default=0)
        return Losses(losses, hypot(*sizes), hypot(*sizes, max([unseen, *sizes])))

    def _unseen_slips(self) -> float:
        """Return the standard error, in bets, for slips being dearer than those that happened to be seen."""
        marked = {slip.round for slip in self._report.slips if isinstance(slip.what, Misplay)}
        mistakes = sum(move.round in marked for move in self._report.wrong_moves)
        return CARELESS_SLIP * sqrt(mistakes) if mistakes > 1 else SMALL_SLIP

    def _round_weights(self) -> dict[int, float]:
        """Return the share of the long run that each round with a bet stands for."""
        played = {number for number, answer in enumerate(self._report.bet_answers) if answer.made.each}
        indexed = self._report.index_rounds
        share = min(INDEX_ROUNDS, len(indexed) / max(1, len(played)))
        kinds = (indexed, share), (played - indexed, 1 - share)
        return {number: share / len(rounds) for rounds, share in kinds for number in rounds}


def _value(game: Forecast, plan: Plan) -> Value:
    return Value(game.mean * plan.hourly_rounds(game), lifetime_risk(game, plan.bankroll))


def _chips(bet: Bet) -> int:
    return sum(bet.each)
