"""Reading and checking bets, which are whole chips."""

import re
from typing import NamedTuple

from blackjack_qt.game.money import from_chips, whole_chips
from blackjack_qt.game.numbers import plain, read_whole_number
from blackjack_qt.game.players import printable
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import MOST_CHIPS, Rules
from blackjack_qt.game.side_bets import NO_STAKES, SideBet, SideStakes

BETS_A_PURSE = 20
TIMES = re.compile(" ?[xX×*] ?")
BETWEEN_SIDE_BETS = re.compile(r",(?=[^,=]*=)")
"""Any other comma is inside a number."""


class Wager(NamedTuple):
    """All that is staked on one spot before the deal."""

    bet: int
    side_stakes: SideStakes = NO_STAKES


def read_bet(typed: str, rules: Rules) -> int:
    bet = read_whole_number(typed) or 0
    check_bet(bet, rules)
    return bet


def split_hands(typed: str, most_hands: int) -> tuple[int, str]:
    """Return the number of hands in a typed bet, and the text of the bet on each.

    >>> split_hands("2 x 150", 3), split_hands("150", 3)
    ((2, '150'), (1, '150'))
    """
    *before, amount = TIMES.split(plain(typed), maxsplit=1)
    hands = read_whole_number(before[0]) if before else 1
    if hands is None or not 1 <= hands <= most_hands:
        raise RefusalError(Reason.TOO_MANY_SPOTS)
    return hands, amount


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


def read_side_stakes(typed: str) -> SideStakes:
    """Read stakes as `str` writes them. Whether they suit a bet is for `check_side_stakes` to say.

    >>> read_side_stakes("Perfect-Pairs=1,000, 21+3=5").chips
    1005
    """
    stakes = NO_STAKES
    for part in BETWEEN_SIDE_BETS.split(typed) if typed else ():
        stakes = _with_typed_stake(stakes, part)
    return stakes


def _with_typed_stake(stakes: SideStakes, typed: str) -> SideStakes:
    name, _, amount = typed.lower().partition("=")
    name, chips = name.strip().replace("-", "_"), read_whole_number(amount) or 0
    if name not in list(SideBet) or stakes.on(SideBet(name)) or chips < 1:
        example = str(SideStakes.of(dict.fromkeys(SideBet, 5)))
        raise RefusalError(Reason.NOT_A_SIDE_BET, typed=printable(typed), example=example)
    return stakes.staking(SideBet(name), chips)


def check_side_stakes(wager: Wager, rules: Rules, purse: int | None = None) -> None:
    bet, stakes = wager
    if stakes and not rules.side_bets:
        raise RefusalError(Reason.NO_SIDE_BETS)
    if stakes != stakes.within(bet):
        raise RefusalError(Reason.SIDE_BET_RANGE, most=bet)
    if purse is not None and from_chips(bet + stakes.chips) > purse:
        raise RefusalError(Reason.SIDE_BETS_BEYOND_PURSE)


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
