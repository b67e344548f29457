"""Rounds written as one line of cards and moves."""

from blackjack_qt.game.cards import Card
from blackjack_qt.game.money import from_chips, in_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Round, Seat


def inputs(script):
    return [Move(word) if word.islower() else Card.from_code(word) for word in script.split()]


def opened(rules, bets=(10,), purse=None):
    chips = purse or rules.purse
    seats = [Seat(f"p{n}", from_chips(bet), chips and from_chips(chips)) for n, bet in enumerate(bets)]
    return Round.open(rules, seats)


def played(rules, script, bets=(10,), purse=None):
    return opened(rules, bets, purse).replay(inputs(script))


def profits(round_):
    return [float(in_chips(round_.result.profit(seat))) for seat in range(len(round_.seats))]
