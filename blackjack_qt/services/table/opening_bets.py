"""Reading `--bets`, in which a comma or a space may part two bets, or the thousands of one."""

import re
import unicodedata

from blackjack_qt.game.bets import read_bet
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import Rules

# No bet starts with 0, so what comes before a group such as 000 is inside a number.
BETWEEN_BETS = re.compile(r"[;、]|,(?!0[0-9]{2}\b)")
SPACE_BETWEEN_BETS = re.compile(r"\s+(?!0[0-9]{2}\b)")


def read_opening_bets(typed: str, rules: Rules, players: int) -> tuple[int, ...]:
    """Return each player's bet, from a line that has one for each or one for all."""
    line = unicodedata.normalize("NFKC", typed).strip().removesuffix(",")
    bets = tuple(read_bet(bet, rules) for bet in _split(line, players))
    if len(bets) not in (1, players):
        raise RefusalError(Reason.BET_COUNT, bets=len(bets), players=players)
    return bets * (players // len(bets))


def _split(line: str, players: int) -> list[str]:
    if players == 1 and read_whole_number(line):
        return [line]
    joined = [bet.strip() for bet in BETWEEN_BETS.split(line)]
    apart = [bet for piece in joined for bet in SPACE_BETWEEN_BETS.split(piece)]
    if len(joined) not in (1, players) or not all(map(read_whole_number, joined)):
        return apart
    if len(joined) < len(apart) <= players and None not in map(read_whole_number, apart):
        raise RefusalError(Reason.AMBIGUOUS_BETS, typed=line, joined=_written(joined), apart=_written(apart))
    return joined


def _written(bets: list[str]) -> str:
    return ", ".join(str(read_whole_number(bet)) for bet in bets)
