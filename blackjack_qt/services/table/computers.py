"""What a computer player bets, and how it plays."""

from blackjack_qt.advice.position import position_in
from blackjack_qt.advice.rows import best_of
from blackjack_qt.game.bets import highest_bet, sensible_bet
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.scenes import Scene
from blackjack_qt.services.table.hints import charted

BET_WITHOUT_PURSE = 10


def computer_bet(rules: Rules, purse: int | None) -> int:
    """Return a computer player's flat bet, as far as its purse goes, or 0 if it cannot make the smallest."""
    usual = max(rules.min_bet, BET_WITHOUT_PURSE) if rules.purse is None else sensible_bet(rules)
    bet = min(usual, highest_bet(rules, purse))
    return bet if bet >= rules.min_bet else 0


def computer_move(scene: Scene) -> Move:
    """Return the chart's move. It is chosen from a scene alone, which does not hold the hidden card."""
    position = position_in(scene)
    assert position is not None
    return best_of(charted(position))
