"""Statistics turned into what a plot or a table shows."""

from collections import defaultdict
from decimal import Decimal
from itertools import accumulate
from math import ceil

from blackjack_qt.advice.rows import Cell
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.money import TENTHS
from blackjack_qt.services.drills.hands import habit_cell
from blackjack_qt.training.fairness import Fairness
from blackjack_qt.training.records import Habit, RoundRange, Totals, added, running_profit
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Line, Tone, fixed, money, percent, profit, tone_of, whole
from blackjack_qt.wording.plots import Bar, Series

ACCURACY_POINTS = 12
FEWEST_FOR_A_POINT = 10
"""With fewer decisions than this, accuracy would only jump between nothing and everything."""


def accuracy(totals: Totals) -> str:
    """Write the share of right decisions, rounded down so that only faultless play shows 100 %."""
    if not totals.decisions:
        return "–"
    return percent(1000 * (totals.decisions - totals.mistakes) // totals.decisions / 1000, 1)


def overall(round_ranges: list[RoundRange]) -> Totals:
    return added([part.totals for part in round_ranges])


def purse_series(round_ranges: list[RoundRange], one_table: bool) -> Series:
    """Plot the purse at one table, or the running profit across tables, whose purses do not join up."""
    rounds = list(accumulate((part.totals.rounds for part in round_ranges), initial=0))
    ends = (round_ranges[0].purse_before, *(part.purse for part in round_ranges))
    purses = [purse for purse in ends if purse is not None]
    title, amounts, show = tr("Profit over time"), running_profit(round_ranges), profit
    if one_table and len(purses) == len(ends):
        title, amounts, show = tr("Chips over time"), purses, money
    points = list(zip(rounds, amounts, strict=True))
    span = tr("Rounds: {count}").format(count=whole(rounds[-1]))
    return Series(title, show(amounts[-1]), points, lambda y: show(round(y)), span)


def accuracy_series(round_ranges: list[RoundRange]) -> Series:
    totals = overall(round_ranges)
    enough = max(FEWEST_FOR_A_POINT, ceil(totals.decisions / ACCURACY_POINTS))
    runs: list[Totals] = []
    for part in round_ranges:
        if runs and runs[-1].decisions < enough:
            runs[-1] = added([runs[-1], part.totals])
        else:
            runs.append(part.totals)
    if len(runs) > 1 and runs[-1].decisions < enough / 2:
        runs[-2:] = [added(runs[-2:])]
    points = [(place, run.accuracy) for place, run in enumerate(runs) if run.accuracy is not None]
    span = tr("Decisions: {unaided}")
    if totals.hinted:
        span = tr("Decisions: {unaided}, leaving out {hinted} made with a hint")
    span = span.format(unaided=whole(totals.decisions), hinted=whole(totals.hinted))
    return Series(tr("Accuracy over time"), accuracy(totals), points, lambda y: percent(y, 0), span, (1,))


def result_bars(totals: Totals) -> list[Bar]:
    """Return a bar for each kind of result. Each hand is counted in just one."""
    counts = [
        (tr("Blackjacks"), totals.blackjacks, Tone.ACTIVE),
        (tr("Other wins"), totals.wins - totals.blackjacks, Tone.GOOD),
        (tr("Losses"), totals.losses, Tone.BAD),
        (tr("Pushes"), totals.pushes, Tone.MUTED),
    ]
    return [Bar(label, count, whole(count), tone) for label, count, tone in counts]


def profit_parts(totals: Totals, counting: float = 0) -> list[Line]:
    """Split the profit into the table's edge, mistakes, luck, and any side bets or counting."""
    edge, mistakes, side_edge, luck = totals.parts
    parts = {tr("The house's advantage"): edge - round(counting)}
    if totals.side_edge:
        parts[tr("Its advantage on side bets")] = side_edge
    if counting:
        parts[tr("Counting: bets and indices")] = round(counting)
    parts[tr("Mistakes, hinted or not") if totals.hinted else tr("Mistakes")] = mistakes
    parts |= {tr("Luck"): luck, tr("Profit"): totals.profit}
    places = int(any(amount % TENTHS for amount in parts.values()))  # so that the column lines up
    return [
        Line(name, fixed(Decimal(amount) / TENTHS, places, signed=True), tone_of(amount))
        for name, amount in parts.items()
    ]


def heat(habits: list[Habit]) -> dict[Cell, tuple[int, float]]:
    """Return each chart cell's number of mistakes, and their cost as a share of the costliest cell's."""
    times: dict[Cell, int] = defaultdict(int)
    costs: dict[Cell, float] = defaultdict(float)
    for habit in habits:
        cell = habit_cell(habit).ordinary
        times[cell] += habit.times
        costs[cell] += habit.cost
    worst = max(costs.values(), default=0) or 1  # a missed index can cost nothing
    return {cell: (times[cell], costs[cell] / worst) for cell in times}


def card_bars(fairness: Fairness) -> list[Bar]:
    counts = zip(VALUES, fairness.seen, fairness.expected, strict=True)
    return [Bar(value_sign(value), seen, whole(round(seen)), Tone.GOOD, due) for value, seen, due in counts]
