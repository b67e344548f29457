"""The advisor's speed in CPU time, on one core and seven decks: `python -m tests.benchmarks.advisor`."""

import argparse
import random
import statistics
import sys
import time
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.position import BLACKJACK_WITH, Position, hand_of
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import ACE, VALUES
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, SOLO, Dealer
from blackjack_qt.game.shoe import full_counts, less

DECKS = 7
DEALS = [(cards, up) for cards in combinations_with_replacement(VALUES, 2) for up in VALUES]
MEDIAN_MS = 1
WORST_MS = {2: 30, 4: 150}
CHART_SECONDS = {2: 1, 4: 4}
"""By the most hands."""
PASSES = 3
SEED = 1

decide = advise.__wrapped__  # without its memory of recent positions


def opening(rules, cards, up):
    return Position(rules, hand_of(cards), up, less(full_counts(DECKS), [*cards, up]))


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def decision_ms(rules):
    """Each deal's best of a few passes: even CPU time doubles while a neighbour shares the core."""
    passes = [{deal: seconds(decide, opening(rules, *deal)) for deal in DEALS} for _ in range(PASSES)]
    return {deal: 1000 * min(times[deal] for times in passes) for deal in DEALS}


def forget_everything():
    for name, module in list(sys.modules.items()):
        if name.startswith("blackjack_qt"):
            for value in vars(module).values():
                getattr(value, "cache_clear", lambda: None)()


def points(hard, ace):
    return hard + 10 if ace and hard <= 11 else hard


def plain_values(position):
    """A memoised recursion for the two tables, without resplits. A dealer's blackjack counts as 0."""
    rules, up, held = position.rules, position.up, [card.value for card in position.hand.cards]
    partner = BLACKJACK_WITH.get(up)

    def draws(shoe):
        size = sum(shoe)
        for index, count in enumerate(shoe):
            if count:
                yield index + 1, count / size, (*shoe[:index], count - 1, *shoe[index + 1 :])

    def stake(shoe):
        return 1 - shoe[partner - 1] / sum(shoe) if partner else 1

    @cache
    def dealer(hard, ace, shoe, mine):
        theirs = points(hard, ace)
        if theirs >= (min(16, mine) if rules.dealer is Dealer.CHASES_TO_16 else 17):
            return 1 if theirs > 21 else (mine > theirs) - (mine < theirs)
        return sum(p * dealer(hard + card, ace or card == ACE, rest, mine) for card, p, rest in draws(shoe))

    @cache
    def stand(hard, ace, shoe):
        if hard > 21:
            return -stake(shoe)
        hidden = ((card, p, rest) for card, p, rest in draws(shoe) if card != partner)
        return sum(
            p * dealer(up + card, ACE in (up, card), rest, points(hard, ace)) for card, p, rest in hidden
        )

    def one_more(then, hard, ace, shoe):
        return sum(p * then(hard + card, ace or card == ACE, rest) for card, p, rest in draws(shoe))

    @cache
    def play(*state):
        return stand(*state) if points(*state[:2]) >= 21 else max(stand(*state), one_more(play, *state))

    def split_hand(*state):
        if held[0] == ACE and not rules.hit_split_aces:
            return stand(*state)
        return max(play(*state), 2 * one_more(stand, *state)) if rules.double_after_split else play(*state)

    now = (sum(held), ACE in held, position.unseen)
    ways = {
        Move.STAND: lambda: stand(*now),
        Move.HIT: lambda: one_more(play, *now),
        Move.DOUBLE: lambda: 2 * one_more(stand, *now),
        Move.SPLIT: lambda: 2 * one_more(split_hand, held[0], held[0] == ACE, position.unseen),
    }
    return {move: ways[move]() / stake(position.unseen) for move in position.moves if move in ways}


def meets_targets(name, rules):
    forget_everything()
    cold = seconds(chart, rules)
    times = decision_ms(rules)
    median, slowest = statistics.median(times.values()), max(times, key=times.get)
    worst_target, chart_target = WORST_MS[rules.max_hands], CHART_SECONDS[rules.max_hands]
    print(
        f"{name}, {rules.max_hands} hands: median {median:.2f} ms (target {MEDIAN_MS}), "
        f"worst {times[slowest]:.1f} ms (target {worst_target}) for {slowest[0]} against {slowest[1]}, "
        f"cold chart {cold:.2f} s (target {chart_target})",
        flush=True,
    )
    return median <= MEDIAN_MS and times[slowest] <= worst_target and cold <= chart_target


def agrees_with_recursion(name, rules, size):
    plain = ours = difference = 0
    for deal in random.Random(SEED).sample(DEALS, size):
        position = opening(rules, *deal)
        start = time.process_time()
        wanted = plain_values(position)
        plain += time.process_time() - start
        ours += seconds(decide, position)
        found = decide(position).values
        difference = max([difference, *(abs(found[move] - wanted[move]) for move in wanted)])
    print(
        f"{name}, {size} of the {len(DEALS)} deals (seed {SEED}): {ours:.2f} s, "
        f"a plain recursion {plain:.1f} s, ratio {plain / ours:.0f}; values within {difference:.0e}",
        flush=True,
    )
    return difference < 1e-9


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=30, help="deals for the plain recursion")
    size = min(max(1, parser.parse_args().sample), len(DEALS))
    passed = []
    for name, table in {"Casino": CASINO, "Solo": SOLO}.items():
        passed += [meets_targets(name, replace(table, decks=DECKS, max_hands=hands)) for hands in (2, 4)]
        passed.append(agrees_with_recursion(name, replace(table, decks=DECKS, max_hands=2), size))
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
