"""When the dealer draws."""

from blackjack_qt.game.hands import BEST_TOTAL, Total
from blackjack_qt.game.rules import Dealer, Rules

STANDS_ON = 17
CHASES_TO = 16


def dealer_draws(rules: Rules, total: Total, best_live_hand: int | None) -> bool:
    if best_live_hand is None and not rules.dealer_always_plays:
        return False
    if rules.dealer is Dealer.CHASES_TO_16:
        return total.points < min(CHASES_TO, best_live_hand or BEST_TOTAL)
    if rules.dealer is Dealer.HITS_SOFT_17 and total == Total(STANDS_ON, soft=True):
        return True
    return total.points < STANDS_ON
