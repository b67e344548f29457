"""Reading the `--ramp` option."""

import re
from typing import NoReturn

from blackjack_qt.cli.output import refuse
from blackjack_qt.cli.parser import USUAL_RAMP
from blackjack_qt.cli.typed_numbers import plain, read_number
from blackjack_qt.counting.plays import TRUE_COUNTS
from blackjack_qt.counting.ramps import Ramp
from blackjack_qt.game.players import printable

SMALLEST_BET, LARGEST_BET = 0.001, 1_000_000
THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?![\d:]))")


def read_ramp(typed: str) -> Ramp:
    """
    >>> read_ramp("+2: 4, -1:0; 5=1,000").steps
    ((-1, 0.0), (2, 4.0), (5, 1000.0))
    """
    text = THOUSANDS_COMMA.sub("", re.sub(" ?[:=] ?", ":", plain(typed)))
    bets: dict[int, float] = {}
    for count, bet in map(_read_step, re.findall("[^,; ]+", text)):
        if bets.setdefault(count, bet) != bet:
            _refuse(f"the true count {count} has two bets, {bets[count]:g} and {bet:g}")
    if not bets:
        _refuse(f"give a bet for each true count, as in {USUAL_RAMP}")
    if not any(bets.values()):
        _refuse("every bet is 0, so no round would be played")
    return Ramp(tuple(sorted(bets.items())))


def _read_step(step: str) -> tuple[int, float]:
    shown, found = printable(step), re.fullmatch(r"([^:]+):([^:]+)", step)
    if not found:
        _refuse(f"'{shown}' is not COUNT:BET, as in {USUAL_RAMP}")
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", found[1]) or int(found[1]) not in TRUE_COUNTS:
        _refuse(f"in '{shown}', the true count must be whole, from {TRUE_COUNTS[0]} to +{TRUE_COUNTS[-1]}")
    bet = read_number(found[2])
    if bet is None or (bet and not SMALLEST_BET <= float(bet) <= LARGEST_BET):
        _refuse(f"in '{shown}', the bet must be 0, or from {SMALLEST_BET} to {LARGEST_BET:,} units")
    return int(found[1]), float(bet)


def _refuse(reason: str) -> NoReturn:
    refuse(f"--ramp: {reason}")
