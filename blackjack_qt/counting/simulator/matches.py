"""Who is likely to win a match, and which bet helps most. Money is in tenths of a chip, except for bets."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from blackjack_qt.counting.simulator.samples import ROUNDS, SEED, Amounts, sampled_rounds, undoubled
from blackjack_qt.game.bets import highest_bet
from blackjack_qt.game.habits import BEAR_SHARE, CLOSING_ROUNDS, is_planning
from blackjack_qt.game.money import TENTHS, from_chips
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.rules import Rules

MOST_BETS_TRIED = 40
AS_GOOD = 0.002
"""Chances that are this close differ mostly by the luck of the sample, so the smaller bet is taken."""


class Opponent(NamedTuple):
    """This is all that is public about another player before the bets."""

    chips: int
    rival: Rival | None = None
    plays: bool = True


def winning_shares(stacks: Amounts) -> list[float]:
    """Return how often each row of final stacks is the highest. Those who tie share the win."""
    leads = stacks == stacks.max(axis=0)
    return [float(share) for share in (leads / leads.sum(axis=0)).mean(axis=1)]


def best_bet(chips: int, opponents: Sequence[Opponent], rounds: Sequence[Rules]) -> tuple[int, float]:
    """Return the bet that most often wins the match, and how often. `rounds` has each round left to play.

    Each bet is tried in the same sampled matches. In their later rounds the player stays quiet, and then
    bets enough to lead.
    """
    bets = _bets_to_try(rounds[0], chips)
    mine = np.full((len(bets), ROUNDS), chips, np.float64)
    bet = np.array(bets)[:, None] * float(TENTHS)
    theirs = np.array([[each.chips] for each in opponents], np.float64).reshape(-1, 1).repeat(ROUNDS, axis=1)
    random = np.random.default_rng(SEED)
    for left, rules, profits in _sampled_match(rounds, 1 + len(opponents)):
        if left < len(rounds):
            mine = np.maximum(mine, from_chips(rules.min_bet))
            bet = _later_bet(mine, theirs.max(axis=0, initial=0), rules, left)
        mine += _won(bet, mine, profits[0])
        for place, opponent in enumerate(opponents):
            if opponent.plays:
                stack = np.maximum(theirs[place], from_chips(rules.min_bet))
                guess = _guess(opponent.rival, stack, rules, left, random)
                theirs[place] = stack + _won(guess, stack, profits[1 + place])
    best = theirs.max(axis=0, initial=0)
    chances = (mine > best).mean(axis=1) + (mine == best).mean(axis=1) / 2
    chosen = int(np.argmax(chances >= chances.max() - AS_GOOD))
    return bets[chosen], float(chances[chosen])


def _sampled_match(rounds: Sequence[Rules], seats: int) -> Iterator[tuple[int, Rules, Amounts]]:
    """Yield each round with the number left. Shifting the one sample makes the rounds independent."""
    sample = sampled_rounds(rounds[0], seats)
    for number, rules in enumerate(rounds):
        yield len(rounds) - number, rules, np.roll(sample, number * ROUNDS // len(rounds), axis=1)


def _bets_to_try(rules: Rules, chips: int) -> list[int]:
    """Return the limits, and round figures between them."""
    highest = max(rules.min_bet, highest_bet(rules, chips))
    step = 10 ** max(0, len(str(highest)) - 2)
    step *= ceil(highest / step / MOST_BETS_TRIED)
    return sorted({rules.min_bet, *range(ceil(rules.min_bet / step) * step, highest, step), highest})


def _later_bet(mine: Amounts, best_other: Amounts, rules: Rules, left: int) -> Amounts:
    if left > CLOSING_ROUNDS:
        return np.array(float(from_chips(rules.min_bet)))
    return _within(best_other - mine + from_chips(rules.max_bet) // (1 + left), mine, rules)


def _guess(
    rival: Rival | None, stack: Amounts, rules: Rules, left: int, random: np.random.Generator
) -> Amounts:
    """Guess an opponent's bets: by their habit where it can be foreseen, or else anywhere in the limits."""
    least, most = from_chips(rules.min_bet), from_chips(rules.max_bet)
    habits: dict[Rival | None, Amounts | int] = {
        Rival.TORTOISE: least,
        Rival.FOX: least,
        Rival.HARE: most,
        Rival.BEAR: stack // BEAR_SHARE,
    }
    if rival in habits and not is_planning(rival, left):
        return _within(habits[rival], stack, rules)
    return _within(random.uniform(least, most, ROUNDS), stack, rules)


def _within(bet: Amounts | int, stack: Amounts, rules: Rules) -> Amounts:
    limited: Amounts = np.minimum(np.clip(bet, from_chips(rules.min_bet), from_chips(rules.max_bet)), stack)
    return limited


def _won(bet: Amounts, stack: Amounts, profits: Amounts) -> Amounts:
    return bet * np.where(stack < 2 * bet, undoubled(profits), profits)
