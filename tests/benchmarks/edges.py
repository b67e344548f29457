"""Does the real game pay what the advisor computes? `python -m tests.benchmarks.edges`.

Every round starts from a full shoe. Rounds that have had the same cards so far are in the same state, so
they are played as one crowd, which each new card divides at random. That is the same experiment as playing
them one by one, with each state worked out once.
"""

import argparse
import sys
import time
from collections import Counter
from functools import cache
from math import sqrt
from random import Random

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.position import Position, Question, hand_of
from blackjack_qt.advice.values import advise
from blackjack_qt.game.cards import Card, Rank, Suit
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import INSURANCE_MOVES
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import TABLES, Dealer, Splitting
from blackjack_qt.game.shoe import full_counts, less

CARDS = [Card(rank, Suit.SPADES) for rank in Rank]
BET = from_chips(50)
WIDEST_GAP = 3.5


@cache
def ranking(rules, held, up, from_split, hands, rival, insuring):
    """The shoe lacks only this hand, the other cards of its pair and the up card."""
    unseen = less(full_counts(rules.decks), [*held, *held[:1] * (hands - 1), up])
    hand = hand_of(held, from_split)
    question = Question.INSURANCE if insuring else Question.PLAY
    return advise(Position(rules, hand, up, unseen, hands, rival=rival, question=question)).ranking


def advised_move(round_):
    rules, index = round_.rules, round_.turn.hand
    first, *others = (card.value for card in round_.hands[index].cards)
    chased = round_.hands[:index] if rules.dealer is Dealer.CHASES_TO_16 else ()
    rival = max((hand.total.points for hand in chased if hand.live), default=None)
    hands, up, insuring = len(round_.hands), round_.up_card.value, round_.moves == INSURANCE_MOVES
    moves = ranking(rules, (first, *sorted(others)), up, hands > 1, hands, rival, insuring)
    return next(move for move in moves if move in round_.moves)  # a king and a queen may not be a pair


def ranks_matter(round_):
    """Whether a king could still do what a ten could not. If not, tens are dealt as one kind of card."""
    return round_.rules.split is Splitting.RANK and (
        len(round_.hands[0].cards) < 2 or round_.rules.max_hands > 2
    )


def play(rules, rounds, random):
    """How many rounds made each profit, in bets."""
    profits = Counter()

    def go_on(round_, shoe, crowd):
        if round_.need is Need.NOTHING:
            profits[round_.result.profit(0) / BET] += crowd
        elif round_.need is Need.DECISION:
            go_on(round_.apply(advised_move(round_)), shoe, crowd)
        else:
            shoe = shoe if ranks_matter(round_) else (*shoe[:9], sum(shoe[9:]))
            for rank, share in Counter(random.choices(range(len(shoe)), shoe, k=crowd)).items():
                go_on(round_.apply(CARDS[rank]), (*shoe[:rank], shoe[rank] - 1, *shoe[rank + 1 :]), share)

    go_on(Round.open(rules, [Seat("Ana", BET, purse=None)]), (len(Suit) * rules.decks,) * len(CARDS), rounds)
    return profits


def mean_and_error(profits):
    rounds = profits.total()
    mean = sum(profit * count for profit, count in profits.items()) / rounds
    variance = sum((profit - mean) ** 2 * count for profit, count in profits.items()) / (rounds - 1)
    return mean, sqrt(variance / rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4_000_000, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--table", choices=TABLES, action="append", help="default: all")
    options = parser.parse_args()
    gaps = []
    for name in options.table or TABLES:
        start = time.process_time()
        mean, error = mean_and_error(play(TABLES[name], options.rounds, Random(options.seed)))
        edge = chart(TABLES[name]).player_edge
        gaps.append((mean - edge) / error)
        print(
            f"{name:<11} {options.rounds:,} rounds: mean profit {mean:+.5f}, standard error {error:.5f}, "
            f"computed edge {edge:+.5f}, gap {gaps[-1]:+.2f} standard errors "
            f"({time.process_time() - start:.0f} s of CPU)",
            flush=True,
        )
    return int(max(map(abs, gaps)) > WIDEST_GAP)


if __name__ == "__main__":
    sys.exit(main())
