"""The exact advisor derives the count at which each move becomes right.

An index serves every hand that meets its question. A move's value is nearly linear in the unseen cards, so
the average value over those hands is the value in the average of the shoes that they leave.

An unbalanced system's index is a running count. One running count stands for different true counts as the
shoe empties, so it is valued at their average.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple, cast

import numpy as np

from blackjack_qt.advice.chart import column
from blackjack_qt.advice.engine.endings import Floats, Integers
from blackjack_qt.advice.engine.tree import Flags
from blackjack_qt.advice.position import BLACKJACK_WITH, Position
from blackjack_qt.advice.rows import INSURANCE, UP_CARDS, Cell, Section, Values, best_of, rows_at
from blackjack_qt.advice.values import advise, insurance_value
from blackjack_qt.counting.frequencies import (
    NEVER,
    TRACE,
    CountFrequencies,
    DealtHand,
    dealt_hands,
    insurable_hands,
)
from blackjack_qt.counting.plays import (
    ORDER,
    Play,
    Progress,
    advantage,
    cell_asked,
    in_order,
    ranked,
)
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import ACE, DECK, SEVEN, TEN, VALUES
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.shoe import Counts, full_counts, less

USUAL_REACH, SELDOM = 10, 0.001
"""Indices are sought this far either side of 0, and on until only this share of the hands lies beyond."""
FEWEST_COPIES = 2
UP_CARDS_BY_WORTH = (TEN, ACE, *UP_CARDS[:-2])


def deriving_indices(rules: Rules, system: CountingSystem, rounding: Rounding) -> Iterator[Progress]:
    """Yield the indices found so far after each cell, taking the cells likeliest to be valuable first."""
    cells = [INSURANCE] * rules.insurance + [
        Cell(section, row, up)
        for section, rows in rows_at(rules).items()
        for up in UP_CARDS_BY_WORTH
        for row in reversed(rows)
    ]
    cells.sort(key=lambda cell: cell != INSURANCE and not _is_common(cell))
    finder, plays = PlayFinder(rules, system, rounding), list[Play]()
    for done, cell in enumerate(cells, start=1):
        plays += finder.plays_in(cell)
        yield Progress(ranked(plays), done / len(cells))


def tilted_shoe(rules: Rules, system: CountingSystem, out: Sequence[int], true_count: float) -> Counts:
    """Return the average unseen cards at a true count, half way through the shoe, as fractions of cards.

    The cards on the table come out first, since the count includes them.
    """
    shares = _tilted_shares(system, np.array(less(full_counts(rules.decks), out)), true_count)
    return _shoe_of(shares, len(DECK) * max(1, rules.decks / 2))


def _tilted_shares(system: CountingSystem, rest: Floats, true_count: float) -> Floats:
    tags, shares = np.array(system.tags), rest / rest.sum()
    mean = shares @ tags
    colours = system.by_colour * shares[SEVEN - 1] * tags[SEVEN - 1] ** 2  # their share of the variance
    slope = (mean + (true_count - system.imbalance) / len(DECK)) / (shares @ (tags - mean) ** 2 + colours)
    tilted: Floats = shares * np.maximum(0, 1 - slope * (tags - mean))
    return tilted


def _shoe_of(shares: Floats, size: float) -> Counts:
    """Make a shoe of this size, or a larger one if a value would come down to a fraction of a card."""
    size = max(size, FEWEST_COPIES / shares[shares > 0].min())
    return cast(Counts, tuple((size * shares).tolist()))


class Meetings(NamedTuple):
    """The hands that meet one question are summed up with an entry for each rounded count."""

    counts: Integers
    """Only the counts that can come up are listed: one deck never floors to -1."""
    chances: Floats
    exact_counts: Floats
    """These are average true counts, whichever count the system goes by."""
    bets: Floats
    unseen: Floats
    rests: Floats
    """Each row is the full shoe less the average cards on the felt."""

    def outline(self) -> set[int]:
        """Return the places of the commonest count and of the two ends of the search for an index."""
        share = self.chances / self.chances.sum()
        is_met = (share.cumsum() > SELDOM) & (share[::-1].cumsum()[::-1] > SELDOM)
        sought = np.flatnonzero(is_met | (abs(self.counts) <= USUAL_REACH))
        return {max(0, int(sought[0]) - 1), int(share.argmax()), int(sought[-1])}


class PlayFinder:
    """A finder derives the index plays of one table, system and rounding, a cell at a time."""

    def __init__(self, rules: Rules, system: CountingSystem, rounding: Rounding = Rounding.FLOOR) -> None:
        self._rules, self._system, self._counts = rules, system, system.counts(rules.decks)
        self._frequencies = CountFrequencies(rules, system, rounding)
        self._hands_against = cache(partial(_hands_by_question, rules))
        self._plays: dict[tuple[Cell, Move], Play | None] = {}

    def plays_in(self, cell: Cell) -> list[Play]:
        questions = in_order(tuple(self._chart(cell)))[:-1]
        plays = (self._play(cell, question) for question in questions if cell_asked(cell, question) == cell)
        return [play for play in plays if play]

    def _chart(self, cell: Cell) -> Values:
        if cell == INSURANCE:
            return {Move.INSURE: 0, Move.DECLINE: 1}
        return column(self._rules, cell.up).cells.get(cell, {})

    def _play(self, cell: Cell, question: Move) -> Play | None:
        if (cell, question) not in self._plays:
            hands = self._hands_against(cell.up).get((cell, question))
            self._plays[cell, question] = self._derive(cell, question, hands) if hands else None
        return self._plays[cell, question]

    def _derive(self, cell: Cell, question: Move, hands: Sequence[DealtHand]) -> Play | None:
        """Return the play for a move against those asked about later, if the count ever changes it."""
        chart, met = self._chart(cell), self._meetings(question, hands)
        moves = [move for move in in_order(tuple(chart)) if ORDER.index(move) >= ORDER.index(question)]
        values_at = cache(partial(self._values, hands[0].position, question, met))
        change = _best_change(lambda place: advantage(values_at(place), moves), met)
        if change is None:
            return None
        place, advantages = change
        index, answers = int(met.counts[place]), _answers(place, advantages)
        refused = values_at(place - 1 if answers[place] else place)
        other = best_of({move: refused[move] for move in moves[1:]})
        move, below = (question, other) if answers[place] else (other, question)
        around = slice(place - 1, place + 1)
        scale = met.exact_counts if self._system.is_balanced else met.counts
        break_even = np.interp(0, advantages[around] * np.sign(advantages[place]), scale[around])
        gains = 100 * met.chances * advantages * (answers.astype(int) - (advantage(chart, moves) > 0))
        gains *= _share_played(hands[0].position)
        flat, with_ramp = max(0, float(gains.sum())), max(0, float(gains @ met.bets))
        return Play(cell, move, below, index, float(break_even), flat, with_ramp)

    def _meetings(self, question: Move, hands: Sequence[DealtHand]) -> Meetings:
        felts = [(*hand.cards, hand.position.up) for hand in hands]
        weights = np.array([hand.chance * np.maximum(self._reaches(hand, question), TRACE) for hand in hands])
        found = weights[:, None] * np.array([self._frequencies.given(felt) for felt in felts])
        comes_up = found[:, 0].sum(axis=0) > NEVER
        found = found[:, :, comes_up]
        chances, *sums = found.sum(axis=0)
        exact_counts, bets, inverse_sizes = sums / chances
        out = found[:, 0].T @ np.array([[felt.count(value) for value in VALUES] for felt in felts])
        rests = np.array(full_counts(self._rules.decks)) - out / chances[:, None]
        counts = np.array(self._counts)[comes_up]
        return Meetings(counts, chances, exact_counts, bets, 1 / inverse_sizes, rests)

    def _reaches(self, hand: DealtHand, question: Move) -> Flags:
        """Mark the counts at which a hand turns down every move that is asked about before this one."""
        cell, moves = hand.position.cell, in_order(hand.moves)
        chart, reaches = self._chart(cell), np.ones(len(self._counts), dtype=bool)
        for place, earlier in enumerate(moves[: moves.index(question)]):
            if play := self._play(cell_asked(cell, earlier), earlier):
                reaches &= [not play.says_yes(count) for count in self._counts]
            else:
                reaches &= advantage(chart, moves[place:]) <= 0
        return reaches

    def _values(self, position: Position, question: Move, met: Meetings, place: int) -> Values:
        shares = _tilted_shares(self._system, met.rests[place], met.exact_counts[place])
        shoe = _shoe_of(shares, met.unseen[place])
        if question is Move.INSURE:
            return {Move.INSURE: insurance_value(shoe), Move.DECLINE: 0}
        hands = 1 if question is Move.SPLIT else self._rules.max_hands  # a split is slow to value
        return advise(replace(position, unseen=shoe, hands=hands)).values


def _share_played(position: Position) -> float:
    """Return the share of deals that the advisor's values count: after a check, those that survive it."""
    if not position.is_after_the_check or position.up not in BLACKJACK_WITH:
        return 1
    return 1 - full_counts(1)[BLACKJACK_WITH[position.up] - 1] / len(DECK)


def _hands_by_question(rules: Rules, up: int) -> dict[tuple[Cell, Move], list[DealtHand]]:
    """Sort the hands against an up card under each question that they can be asked, the shortest first."""
    found = defaultdict(list)
    for hand in dealt_hands(rules, up):
        for question in in_order(hand.moves)[:-1]:
            found[cell_asked(hand.position.cell, question), question].append(hand)
    if up == ACE:
        found[INSURANCE, Move.INSURE] = list(insurable_hands(rules))
    return found


def _best_change(advantage_at: Callable[[int], float], met: Meetings) -> tuple[int, Floats] | None:
    """Find the place where a change of answer gains most, and the advantage at every count.

    The advantage is nearly a straight line, so it is worked out at a few places and interpolated.
    """
    known, wanted = dict[int, float](), met.outline()
    while True:
        known |= {place: advantage_at(place) for place in wanted}
        places = sorted(known, key=lambda place: met.exact_counts[place])
        advantages = np.interp(met.exact_counts, met.exact_counts[places], [known[place] for place in places])
        worth = met.chances * advantages
        changes = (np.flatnonzero(np.diff(advantages > 0)) + 1).tolist()
        # An unbalanced count can change the answer and then change it back: an index must pay on both sides.
        changes = [
            place
            for place in changes
            if (worth[:place].sum() > 0) != (worth[place:].sum() > 0) == (advantages[place] > 0)
        ]
        if not changes:
            return None
        best = changes[np.argmax([worth @ _answers(place, advantages) for place in changes])]
        if not (wanted := {best - 1, best} - known.keys()):
            return best, advantages


def _answers(place: int, advantages: Floats) -> Flags:
    """Mark the counts at which a move is made, if its index is at this place."""
    answers: Flags = (np.arange(len(advantages)) >= place) == (advantages[place] > 0)
    return answers


def _is_common(cell: Cell) -> bool:
    """Say whether a cell is among the few that hold most of the gain."""
    if cell.section.kind is Section.HARD:
        return cell.row in range(9, 17)
    return cell[:2] == (Section.PAIRS, TEN)
