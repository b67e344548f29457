"""A table's strategy chart and edge, for a full shoe or any other, one up card at a time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from blackjack_qt.advice.engine.endings import Floats
from blackjack_qt.advice.engine.splits import Limits, Split
from blackjack_qt.advice.engine.tree import NEGLIGIBLE, Facing, Tree
from blackjack_qt.advice.position import BLACKJACK_WITH, Position, Question, hand_of
from blackjack_qt.advice.rows import (
    ALWAYS_ALLOWED,
    LONG_ROWS,
    LONG_SECTIONS,
    UP_CARDS,
    Cell,
    Chart,
    Section,
    Values,
    best_of,
    cell_of,
)
from blackjack_qt.advice.values import insurance_value
from blackjack_qt.game.cards import ACE, TEN, VALUES
from blackjack_qt.game.hands import BEST_TOTAL, OPENING_CARDS
from blackjack_qt.game.moves import Circumstances, Move, allows_surrender, asks_to_surrender, hand_moves
from blackjack_qt.game.rules import HOUSE_SETTINGS, Rules, Splitting, ignoring
from blackjack_qt.game.shoe import Counts, full_counts, less

NO_BEARING = (*HOUSE_SETTINGS, "penetration", "dealer_always_plays", "split_order")
SMALLEST_SHOE = 6
"""With fewer cards than this, a round comes mostly from the next shoe."""
TEN_RANKS = 4
OFF_THE_CHART = 1e-6
"""A hit that is a mistake gets this weight, so that the long hands which only it leads to have cells."""


class Deal(NamedTuple):
    """A deal is the player's first two cards against one up card."""

    cards: tuple[int, int]
    chance: float
    played: float
    """This is the chance of these cards, and of a check that finds nothing where one comes first."""
    values: Values
    """The moves' values are as `advise` gives them."""
    worth: float
    """The deal is worth this much with the best play, before the dealer's check."""
    estimated: bool


def chart(rules: Rules, shoe: Counts | None = None) -> Chart:
    return joined(columns(rules, shoe))


def columns(rules: Rules, shoe: Counts | None = None) -> Iterator[Chart]:
    return (column(rules, up, shoe) for up in UP_CARDS)


def joined(parts: Iterable[Chart]) -> Chart:
    found = list(parts)
    cells = {cell: values for part in found for cell, values in part.cells.items()}
    return Chart(cells, sum(part.player_edge for part in found), any(part.estimated for part in found))


def column(rules: Rules, up: int, shoe: Counts | None = None) -> Chart:
    """Return the part of the chart, and of the edge, that belongs to one up card."""
    essential = ignoring(rules, NO_BEARING)
    if shoe is None or shoe == full_counts(rules.decks):
        return _full_shoe_column(essential, up)
    if sum(shoe) < SMALLEST_SHOE:
        return replace(_full_shoe_column(essential, up), estimated=True)
    return _depleted_column(essential, up, shoe)


def chart_values(position: Position) -> Values:
    """Return what the table's chart says of a decision: its cell's values, for the legal moves alone."""
    if position.question is Question.INSURANCE:
        unseen = less(full_counts(position.rules.decks), [position.up])
        return {Move.INSURE: insurance_value(unseen), Move.DECLINE: 0}
    cells, place = column(position.rules, position.up).cells, position.cell
    if place.section in LONG_ROWS and place in cells:
        return {move: cells[place][move] for move in position.moves}
    cell = cells[place.ordinary]
    if position.question is Question.EARLY_SURRENDER:
        declined = max(cell[move] for move in replace(position, question=Question.PLAY_ON).moves)
        return {Move.SURRENDER: cell[Move.SURRENDER], Move.DECLINE: declined}
    if position.is_after_the_check and asks_to_surrender(position.rules, position.up):
        cell = _after_the_check(cell, position)
    if position.hand.total.points == BEST_TOTAL:
        cell = {move: min(value, cell[Move.STAND]) for move, value in cell.items()}
    return {move: cell[move] for move in position.moves if move in cell}


def _after_the_check(whole_round: Values, position: Position) -> Values:
    shoe = less(full_counts(position.rules.decks), [position.up])
    blackjack = shoe[BLACKJACK_WITH[position.up] - 1] / sum(shoe)
    return {move: (value + blackjack) / (1 - blackjack) for move, value in whole_round.items()}


def _column(rules: Rules, up: int, shoe: Counts) -> Chart:
    if not shoe[up - 1]:
        return Chart({}, 0, estimated=False)
    facing, rest = Facing(rules, up), less(shoe, [up])
    tree = Tree(facing, rest, held=())
    hit = tree.hit()[0]
    deals = list(_deals(facing, rest, tree, hit))
    by_cell = defaultdict(list)
    for deal in filter(lambda deal: deal.values, deals):
        by_cell[cell_of(hand_of(deal.cards), up)].append(deal)
    cells = {cell: _average(found) for cell, found in by_cell.items()}
    if tens := cells.get(Cell(Section.PAIRS, TEN, up)):
        cells[Cell(Section.HARD, 2 * TEN, up)] = {move: tens[move] for move in tens if move is not Move.SPLIT}
    if rules.charlie:
        cells |= _long_cells(facing, rules.charlie, tree, hit)
    edge = shoe[up - 1] / sum(shoe) * sum(deal.chance * deal.worth for deal in deals)
    return Chart(cells, edge, any(deal.estimated for deal in deals))


# Apart, so that following a shoe through an evening never pushes a table's own chart out.
_full_shoe_column = lru_cache(maxsize=400)(lambda rules, up: _column(rules, up, full_counts(rules.decks)))
_depleted_column = lru_cache(maxsize=20)(_column)


def _long_cells(facing: Facing, charlie: int, tree: Tree, hit: Floats) -> dict[Cell, Values]:
    """Average the hands near a Charlie by their chance of coming up. They are valued after any check."""
    cells, chances = dict[Cell, Values](), _chances_of_holding(tree, hit, charlie)
    checks, may_hit = facing.rules.checks, tree.may_hit & (chances > 0)
    values = np.array([hit, tree.stand]) + (0 if checks else tree.stake - 1)
    for (kind, short), section in LONG_SECTIONS.items():
        hands = may_hit & (tree.lengths == charlie - short) & (tree.soft == (kind is Section.SOFT))
        hands &= (tree.stake > NEGLIGIBLE) | (not checks)
        for total in np.unique(tree.totals[hands]).tolist():
            weights = chances * (hands & (tree.totals == total))
            averages = values @ weights / (weights @ tree.stake if checks else weights.sum())
            cells[Cell(section, total, facing.up)] = dict(zip(ALWAYS_ALLOWED, averages.tolist(), strict=True))
    return cells


def _chances_of_holding(tree: Tree, hit: Floats, charlie: int) -> Floats:
    """Return the chance that a player who only hits and stands, at best, comes to hold each set of cards."""
    draws = (tree.lengths < OPENING_CARDS) | (tree.may_hit & (hit > tree.stand))
    onward = tree.chances * np.where(draws, 1, OFF_THE_CHART)[:, None]
    chances = np.zeros(len(hit) + 1)
    chances[0] = 1
    for length in range(charlie - 1):
        (rows,) = (tree.lengths == length).nonzero()
        np.add.at(chances, tree.children[rows], chances[rows, None] * onward[rows])
    return chances[:-1]


def _deals(facing: Facing, shoe: Counts, tree: Tree, hit: Floats) -> Iterator[Deal]:
    arrays = {
        Move.HIT: hit,
        Move.STAND: tree.stand,
        Move.DOUBLE: tree.double(),
        Move.SURRENDER: tree.surrender(),
    }
    rules, runs_out = facing.rules, tree.runs_out(drawing=True)
    won, staked = rules.blackjack_pays.ratio
    circumstances = Circumstances(may_surrender=allows_surrender(rules, facing.up))
    for cards in combinations_with_replacement(VALUES, 2):
        first = tree.children[0, cards[0] - 1]
        chance = float(tree.chances[0, cards[0] - 1] * tree.chances[first, cards[1] - 1]) * len(set(cards))
        if chance == 0:
            continue
        row = tree.children[first, cards[1] - 1]
        moves = hand_moves(rules, hand_of(cards), circumstances)
        values = {move: float(arrays[move][row]) for move in moves if move in arrays}
        stake = float(tree.stake[row])
        worth = max(values.values()) + stake - 1 if moves else float(1 - tree.blackjack[row]) * won / staked
        deal = Deal(cards, chance, chance, values, worth, runs_out)
        if Move.SPLIT in moves:
            deal = _with_split(deal, facing, shoe, stake)
        yield _as_advised(_with_insurance(deal, facing, shoe), facing, stake)


def _with_split(deal: Deal, facing: Facing, shoe: Counts, stake: float) -> Deal:
    card = deal.cards[0]
    split = Split(facing, less(shoe, deal.cards), card, Limits(facing.rules.max_hands))
    value, paired = split.value(), _chance_of_a_pair(facing.rules, card, shoe)
    gain = max(0, value + stake - 1 - deal.worth)
    return deal._replace(
        values={**deal.values, Move.SPLIT: value},
        worth=deal.worth + gain * paired,
        estimated=deal.estimated or (gain > 0 and (split.estimated or paired < 1)),
    )


def _with_insurance(deal: Deal, facing: Facing, shoe: Counts) -> Deal:
    rules, values = facing.rules, deal.values
    if not rules.insurance or facing.up != ACE:
        return deal
    insurance = max(0, insurance_value(less(shoe, deal.cards)))
    if asks_to_surrender(rules, ACE) and values and best_of(values) is Move.SURRENDER:
        played_on = max(value for move, value in values.items() if move is not Move.SURRENDER)
        insurance = max(0, played_on + insurance - values[Move.SURRENDER])  # none is offered after it
    return deal._replace(worth=deal.worth + insurance)


def _as_advised(deal: Deal, facing: Facing, stake: float) -> Deal:
    """Restate the values as `advise` gives them: after the check if it comes first, else for the round."""
    if not facing.rules.checks or asks_to_surrender(facing.rules, facing.up):
        return deal._replace(values={move: value + stake - 1 for move, value in deal.values.items()})
    given = {move: value / stake for move, value in deal.values.items()} if stake > NEGLIGIBLE else {}
    return deal._replace(played=deal.chance * stake, values=given)


def _chance_of_a_pair(rules: Rules, card: int, shoe: Counts) -> float:
    """Return the chance that two cards of this value may be split, if all tens are equally common."""
    if card != TEN or rules.split is not Splitting.RANK:
        return 1
    return max(0, (shoe[TEN - 1] / TEN_RANKS - 1) / (shoe[TEN - 1] - 1))


def _average(deals: list[Deal]) -> Values:
    total = sum(deal.played for deal in deals)
    return {move: sum(deal.played * deal.values[move] for deal in deals) / total for move in deals[0].values}
