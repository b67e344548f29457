"""Reading and checking bets, which are whole chips."""

from blackjack_qt.game.money import from_chips, whole_chips
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import MOST_CHIPS, Rules

BETS_A_PURSE = 20


def read_bet(typed: str, rules: Rules) -> int:
    bet = read_whole_number(typed) or 0
    check_bet(bet, rules)
    return bet


def read_amount(typed: str) -> int:
    """Read a number of chips for a table's limits or purse."""
    amount = read_whole_number(typed) or 0
    if not 1 <= amount <= MOST_CHIPS:
        raise RefusalError(Reason.AMOUNT_RANGE, least=1, most=MOST_CHIPS)
    return amount


def check_bet(bet: int, rules: Rules, purse: int | None = None) -> None:
    if not rules.min_bet <= bet <= rules.max_bet:
        raise RefusalError(Reason.BET_RANGE, least=rules.min_bet, most=rules.max_bet)
    if purse is not None and from_chips(bet) > purse:
        raise RefusalError(Reason.BET_BEYOND_PURSE, least=rules.min_bet, most=highest_bet(rules, purse))


def highest_bet(rules: Rules, purse: int | None) -> int:
    if purse is None:
        return rules.max_bet
    return min(rules.max_bet, whole_chips(purse))


def within_limits(bet: int, rules: Rules, purse: int | None = None) -> int:
    """Move a bet into the table's limits, as far as the purse goes."""
    return min(max(bet, rules.min_bet), highest_bet(rules, purse))


def needs_top_up(rules: Rules, purse: int | None) -> bool:
    return highest_bet(rules, purse) < rules.min_bet


def sensible_bet(rules: Rules) -> int:
    """Return a bet that a new purse can make about twenty times, in the table's steps."""
    steps = (rules.purse or 0) // BETS_A_PURSE // rules.min_bet
    return min(rules.max_bet, max(1, steps) * rules.min_bet)
