"""Against figures worked out elsewhere; the folder `reference` has a sample of them.

moves.csv, dealer.csv and house-edge.csv are the numerical output of Eric Farmer's combinatorial analyser 7.6
(github.com/possibly-wrong/blackjack, a1f7dbb), reproduced to 5e-13 by an independent recursion, except the
resplit rows of house-edge.csv, which have no exact second source. moves-solo.csv comes from a plain
recursion; five stand values of its full set were checked by simulation.
"""

import csv
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack_qt.advice.chart import chart
from blackjack_qt.advice.position import BLACKJACK, BUST, Position, hand_of
from blackjack_qt.advice.values import advise
from blackjack_qt.game.rules import CASINO, SOLO, Dealer, Payout
from blackjack_qt.game.shoe import full_counts, less

EXACT, WITH_RESPLITS = 1e-9, 1e-4
DEALERS = {"0": Dealer.STANDS_SOFT_17, "1": Dealer.HITS_SOFT_17}
ENDINGS = {f"p{total}": total for total in range(17, 22)} | {"blackjack": BLACKJACK, "bust": BUST}


def rows(name):
    return list(csv.DictReader((Path(__file__).parent / "reference" / name).read_text("ascii").splitlines()))


def numbers(text):
    return tuple(map(int, text.split()))


def casino(row, **changes):
    return replace(CASINO, dealer=DEALERS[row["h17"]], double_after_split=row.get("das") == "1", **changes)


@pytest.mark.parametrize("row", rows("moves.csv") + rows("moves-solo.csv"))
def test_the_value_of_each_move(row):
    rules = casino(row, max_hands=2) if "h17" in row else SOLO
    advice = advise(Position(rules, hand_of(numbers(row["hand"])), int(row["up"]), numbers(row["unseen"])))
    wanted = {move: float(row[move]) for move in ("stand", "hit", "double", "split") if row.get(move)}
    assert {move: advice.values[move] for move in wanted} == pytest.approx(wanted, abs=EXACT)
    assert not advice.estimates & set(wanted)


@pytest.mark.parametrize("row", rows("dealer.csv"))
def test_how_the_dealer_ends(row):
    rules, up = casino(row, peek=row["peeked"] == "1"), int(row["up"])
    advice = advise(Position(rules, hand_of([10, 8]), up, less(full_counts(int(row["decks"])), [up])))
    wanted = {ending: float(row[name]) for name, ending in ENDINGS.items() if float(row[name])}
    assert advice.dealer == pytest.approx(wanted, abs=EXACT)


@pytest.mark.parametrize("row", rows("house-edge.csv"))
def test_the_edge(row):
    rules = casino(
        row,
        decks=int(row["decks"]),
        surrender=row["late_surrender"] == "1",
        max_hands=int(row["max_hands"]),
        blackjack_pays={"1.5": Payout.THREE_TO_TWO, "1.2": Payout.SIX_TO_FIVE}[row["blackjack_pays"]],
    )
    found, resplits = chart(rules), rules.max_hands > 2
    assert abs(found.player_edge - float(row["player_edge"])) <= (WITH_RESPLITS if resplits else EXACT)
    assert found.estimated == resplits
