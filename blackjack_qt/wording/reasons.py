"""One plain reason for the best move. It is drawn from the figures, so it is true of these cards."""

from blackjack_qt.advice.position import BLACKJACK, BUST, Advice, Position, Question
from blackjack_qt.game.dealer import STANDS_ON
from blackjack_qt.game.moves import Move
from blackjack_qt.game.settlement import INSURANCE_PAYS
from blackjack_qt.game.shoe import busting_values, full_counts
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent

LIKELY, OFTEN = 0.5, 0.3


def reason(position: Position, advice: Advice) -> str:
    if position.question is Question.INSURANCE:
        return _insurance(advice)
    total, best = position.hand.total.points, advice.best
    if best is Move.DECLINE:
        text = tr("Even with a {chance} chance of a dealer blackjack, playing on beats giving up half.")
        return text.format(chance=percent(advice.dealer.get(BLACKJACK, 0), 0))
    if best is Move.DOUBLE:
        return tr("One more card makes you the favourite, so put twice as much on it.")
    if best is Move.SURRENDER:
        return tr(
            "Give up this hand and keep half your bet. Playing {total} here would lose more, on average."
        ).format(total=total)
    if best is Move.SPLIT:
        wins = tr("Two hands that start with {card} win more than one hand of {total}.")
        loses = tr("Two hands that start with {card} lose less than one hand of {total}.")
        card = value_sign(position.hand.cards[0].value)
        return (wins if advice.values[best] > 0 else loses).format(card=card, total=total)
    return _hit(position, advice) if best is Move.HIT else _stand(position, advice)


def _hit(position: Position, advice: Advice) -> str:
    if position.hand.is_one_short(position.rules):
        if _bust_chance(position) == 0:
            return tr("No card can bust you, and any card makes a Charlie.")
        text = tr("One more card makes a Charlie {chance} of the time.")
        return text.format(chance=percent(1 - _bust_chance(position), 0))
    if _bust_chance(position) == 0 and position.hand.total.points < STANDS_ON:
        return tr("No card can take this hand over 21.")
    if _bust_chance(position) == 0:
        text = tr("As it is, {total} wins {chance} of the time, and no card can bust you.")
    else:
        text = tr("As it is, {total} wins {chance} of the time, so a card is worth the risk.")
    return text.format(total=position.hand.total.points, chance=percent(_win_chance(position, advice), 0))


def _stand(position: Position, advice: Advice) -> str:
    wins, dealer_busts = _win_chance(position, advice), advice.dealer.get(BUST, 0)
    if wins >= LIKELY:
        text = tr("{total} already wins {chance} of the time.")
        return text.format(total=position.hand.total.points, chance=percent(wins, 0))
    if dealer_busts >= OFTEN and _bust_chance(position) > 0:
        text = tr("The dealer busts {chance} of the time. Leave that risk to the dealer.")
        return text.format(chance=percent(dealer_busts, 0))
    if _bust_chance(position) >= LIKELY:
        return tr("Another card would bust you {chance} of the time.").format(
            chance=percent(_bust_chance(position), 0)
        )
    return tr("Another card would not improve your chances.")


def _insurance(advice: Advice) -> str:
    chance = advice.dealer.get(BLACKJACK, 0)
    if advice.best is Move.DECLINE and chance * (INSURANCE_PAYS + 1) > 1:
        return tr("Keep those chips for playing this hand.")
    text = tr("Insurance needs a dealer blackjack 1 time in 3. The chance is {chance}.")
    return text.format(chance=percent(chance, 1))


def _win_chance(position: Position, advice: Advice) -> float:
    total = position.hand.total.points
    return sum(chance for ending, chance in advice.dealer.items() if ending == BUST or ending < total)


def _bust_chance(position: Position) -> float:
    """Return the chance that the next card busts the hand. If the shoe is empty, it comes from a new one."""
    is_empty = sum(position.unseen) <= int(position.rules.hole_card)
    cards = full_counts(position.rules.decks) if is_empty else position.unseen
    return sum(cards[value - 1] for value in busting_values(position.hand)) / sum(cards)
