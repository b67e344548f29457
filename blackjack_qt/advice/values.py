"""What each legal move is worth."""

from dataclasses import replace
from functools import lru_cache

from blackjack_qt.advice.engine.splits import Limits, Split
from blackjack_qt.advice.engine.tree import NEGLIGIBLE, Facing, Tree
from blackjack_qt.advice.position import BLACKJACK, Advice, Position, Question, question_after_the_check
from blackjack_qt.game.cards import ACE, TEN
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Dealer, Rules
from blackjack_qt.game.settlement import INSURANCE_PAYS
from blackjack_qt.game.shoe import Counts, full_counts

INSURANCE_STAKE = 0.5


@lru_cache(maxsize=32)  # a decision is often asked about twice: for its hint, and for its grade
def advise(position: Position) -> Advice:
    """Value each legal move: given no dealer's blackjack after the check, or else for the whole round."""
    if not any(position.unseen):  # with no hole card, the shoe can be empty
        advice = advise(replace(position, unseen=full_counts(position.rules.decks)))
        return replace(advice, estimates=frozenset(advice.values))
    if position.question is Question.INSURANCE:
        return _advise_on_insurance(position)
    if position.question is Question.EARLY_SURRENDER:
        return _advise_on_surrender(position)
    tree, values, estimates = _evaluate(position)
    stake = max(float(tree.stake[0]), NEGLIGIBLE)
    if position.is_after_the_check:
        given = {move: value / stake for move, value in values.items()}
        return Advice(given, estimates, _endings(tree, stake, checked=True))
    whole = {move: value - float(1 - tree.stake[0]) for move, value in values.items()}
    return Advice(whole, estimates, _endings(tree, 1, checked=False))


def insurance_value(unseen: Counts) -> float:
    """Return the value of the insurance bet alone, in units of the hand's bet."""
    return INSURANCE_STAKE * ((INSURANCE_PAYS + 1) * unseen[TEN - 1] / max(1, sum(unseen)) - 1)


def _evaluate(position: Position) -> tuple[Tree, dict[Move, float], frozenset[Move]]:
    rules, moves = position.rules, position.moves
    facing, held = Facing(rules, position.up, position.rival), [card.value for card in position.hand.cards]
    tree = drawing = Tree(facing, position.unseen, held)
    unseen = position.unseen
    if sum(unseen) == 1:  # whoever draws goes on to a new shoe
        unseen = tuple(map(sum, zip(unseen, full_counts(rules.decks), strict=True)))
        drawing = Tree(facing, unseen, held)
        if not rules.hole_card:
            drawing.deal_first(position.unseen)
    drawn = {Move.HIT: drawing.hit()[0][0], Move.DOUBLE: drawing.double()[0]}
    rough = _rough_moves(position, tree)
    if Move.SPLIT in moves:
        drawn[Move.SPLIT], exact = _split(position, facing, unseen)
        rough |= set() if exact else {Move.SPLIT}
    if drawing is not tree:
        drawn = {move: _restated(value, drawing, tree, rules) for move, value in drawn.items()}
    values = drawn | {Move.STAND: tree.stand[0], Move.SURRENDER: tree.surrender()[0]}
    return tree, {move: float(values[move]) for move in moves}, frozenset(rough & set(moves))


def _restated(value: float, new_shoe: Tree, last_card: Tree, rules: Rules) -> float:
    """Give a value from a new shoe the last card's stake. Once drawn, that card makes no blackjack."""
    if rules.hole_card:
        return value * float(last_card.stake[0] / new_shoe.stake[0])
    return value + float(new_shoe.stake[0] - last_card.stake[0])


def _rough_moves(position: Position, tree: Tree) -> set[Move]:
    chased_together = position.rules.dealer is Dealer.CHASES_TO_16 and position.company
    if position.hand.from_split or chased_together or tree.runs_out(drawing=False):
        return set(Move) - ({Move.SURRENDER} if not chased_together else set())
    return {Move.HIT, Move.DOUBLE, Move.SPLIT} if tree.runs_out(drawing=True) else set()


def _split(position: Position, facing: Facing, unseen: Counts) -> tuple[float, bool]:
    rules, spare = position.rules, int(position.spare_bets)
    hands = min(rules.max_hands - position.hands, spare) + 1
    split = Split(facing, unseen, position.hand.cards[0].value, Limits(hands, may_stake_more=spare > 1))
    value = split.value()
    one_double_only = spare == 2 and rules.double_after_split
    return value, not (split.estimated or one_double_only)


def _advise_on_insurance(position: Position) -> Advice:
    playing = replace(position, question=question_after_the_check(position.rules, ACE))
    poorer = replace(playing, spare_bets=playing.spare_bets - INSURANCE_STAKE)
    tree, declined, rough = _before_the_check(playing)
    _, insured, also_rough = _before_the_check(poorer)
    values = {Move.INSURE: insured + insurance_value(position.unseen), Move.DECLINE: declined}
    return Advice(values, frozenset(values if rough or also_rough else ()), _endings(tree, 1, checked=False))


def _advise_on_surrender(position: Position) -> Advice:
    """Value an early surrender against declining it, which is worth the best of all that follows."""
    playing = replace(position, question=Question.PLAY_ON)
    tree, declined, is_rough = _before_the_check(playing)
    if position.rules.insurance and position.up == ACE and position.spare_bets >= INSURANCE_STAKE:
        declined = max(_advise_on_insurance(playing).values.values())
    values = {Move.SURRENDER: -1 / 2, Move.DECLINE: declined}
    return Advice(values, frozenset([Move.DECLINE] if is_rough else []), _endings(tree, 1, checked=False))


def _before_the_check(position: Position) -> tuple[Tree, float, bool]:
    """Return the hand's tree, its best value before the dealer's check, and whether that is an estimate."""
    tree, values, estimates = _evaluate(position)
    if position.hand.blackjack:
        won, staked = position.rules.blackjack_pays.ratio
        return tree, float(1 - tree.blackjack[0]) * won / staked, False
    return tree, max(values.values()) - float(1 - tree.stake[0]), bool(estimates)


def _endings(tree: Tree, stake: float, checked: bool) -> dict[int, float]:
    chances = {ending: chance / stake for ending, chance in enumerate(tree.endings[0].tolist())}
    possible = {ending: chance for ending, chance in chances.items() if chance > NEGLIGIBLE}
    return {ending: chance for ending, chance in possible.items() if not (checked and ending == BLACKJACK)}
