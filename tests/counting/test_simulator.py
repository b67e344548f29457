"""The simulator against the real game, card for card."""

import gc
import random
from dataclasses import replace
from itertools import cycle, permutations
from types import SimpleNamespace

import numpy as np
import pytest

from blackjack_qt.advice.chart import chart_values
from blackjack_qt.advice.position import Question, position_in
from blackjack_qt.advice.rows import ALL_ROWS, INSURANCE, UP_CARDS, Cell, Section
from blackjack_qt.counting.plays import Indices, Play
from blackjack_qt.counting.ramps import FLAT_BET, Ramp, forecast
from blackjack_qt.counting.simulator.shoes import Shoes, refilled, rounded_counts, shuffled
from blackjack_qt.counting.simulator.simulation import Simulation
from blackjack_qt.counting.simulator.states import CARDS
from blackjack_qt.counting.systems import (
    HALVES,
    HI_LO,
    KO,
    RED_7,
    SYSTEMS,
    Rounding,
    read_tags,
    rounded_count,
    true_count,
)
from blackjack_qt.game.cards import Card, Suit
from blackjack_qt.game.custom import DEFAULTS
from blackjack_qt.game.moves import Move
from blackjack_qt.game.round import Need, Round, Seat
from blackjack_qt.game.rules import CASINO, Rules
from blackjack_qt.game.scenes import scene_of
from blackjack_qt.game.shoe import Shoe


def random_rules(pick):
    switches = {name: pick.random() < 0.6 for name, value in DEFAULTS.items() if isinstance(value, bool)}
    choices = {
        name: pick.choice([value, *type(value)]) for name, value in DEFAULTS.items() if isinstance(value, str)
    }
    sizes = {
        "decks": pick.choice([2, 3, 6]),
        "penetration": pick.choice([0, 30, 50]),
        "max_hands": pick.randint(2, 4),
    }
    return Rules(**switches, **choices, **sizes)


def wild_indices(pick):
    """Far more departures from the chart than any book has, so that every kind is met."""
    plays = [Play(INSURANCE, Move.INSURE, Move.DECLINE, pick.randint(-2, 2), 0, 0)]
    for cell in (
        Cell(section, row, up) for section, rows in ALL_ROWS.items() for row in rows for up in UP_CARDS
    ):
        questions = (
            [Move.SPLIT] * 3 if cell.section is Section.PAIRS else [Move.SURRENDER, Move.DOUBLE, Move.STAND]
        )
        if pick.random() < 0.6:
            plays.append(
                Play(cell, *pick.sample([pick.choice(questions), Move.HIT], 2), pick.randint(-3, 3), 0, 0)
            )
    return Indices(tuple(plays))


def counted(system, rounding, decks, unseen):
    count = rounded_count(system.betting_count(system.count(decks, unseen)), rounding)
    return min(max(count, system.counts(decks)[0]), system.counts(decks)[-1])


def move_for(position, system, rounding, indices):
    count = counted(system, rounding, position.rules.decks, position.unseen)
    if position.question is Question.INSURANCE:
        return Move.INSURE if indices.insurance and indices.insurance.says_yes(count) else Move.DECLINE
    whole = (
        replace(position, question=Question.PLAY)
        if position.question is Question.EARLY_SURRENDER
        else position
    )
    move = indices.move(position.cell, chart_values(whole), count)
    if position.question is Question.EARLY_SURRENDER:
        return move if move is Move.SURRENDER else Move.DECLINE
    stands = position.hand.total.points == 21 and not position.hand.is_one_short(position.rules)
    return Move.STAND if stands else move


def real_round(rules, system, rounding, seats, shoe, row, hands=1):
    """Return the last seats' profit, and the shoe, or None if it ran out. Discards come back in order."""
    spots = [1] * (len(seats) - hands) + list(range(1, hands + 1))
    round_, start = Round.open(rules, [Seat("", 100, None, spot) for spot in spots]), len(shoe.gone)
    on_table = ()
    while round_.need is not Need.NOTHING:
        if round_.need is Need.CARD:
            card, shoe = CARDS[row[(start + len(on_table)) % len(row)]], remainder(shoe, on_table)
            round_, shoe, on_table = round_.apply(card), shoe.without(card), (*on_table, card)
        else:
            position = position_in(scene_of(round_, shoe))
            round_ = round_.apply(move_for(position, system, rounding, seats[position.hand.seat]))
    profit = sum(map(round_.result.profit, range(len(seats))[-hands:]))
    return profit / 10, shoe if start + len(on_table) <= len(row) else None


def remainder(shoe, on_table):
    """The simulator's cards are spades and red sevens, so those on the table get the suits of a real shoe."""
    if len(shoe.gone) < shoe.size:
        return shoe
    suits = {
        card: cycle(suit for suit in Suit if Card(card.rank, suit).is_red_seven == card.is_red_seven)
        for card in CARDS
    }
    return shoe.remainder(tuple(Card(card.rank, next(suits[card])) for card in on_table))


def really_played(rules, system, rounding, indices, others, row, ramp=FLAT_BET):
    shoe, seats = Shoe(rules.decks), [Indices()] * others
    while shoe and (not shoe.gone or shoe.until_shuffle(rules.penetration)):
        count = counted(system, rounding, rules.decks, shoe.undealt)
        hands = ramp.hands_at(count) or 1
        profit, after = real_round(rules, system, rounding, seats + [indices] * hands, shoe, row, hands)
        yield count, profit
        if ramp.leaves(count):
            return
        shoe = after if ramp.bet(count) else real_round(rules, system, rounding, seats, shoe, row)[1]


def assert_same_game(seed, shoes, ramp=FLAT_BET, others=None, system=None, **changes):
    pick = random.Random(seed)
    balanced = [each for each in SYSTEMS.values() if each.is_balanced]
    rules, system, indices = random_rules(pick), system or pick.choice(balanced), wild_indices(pick)
    rounding = list(Rounding)[seed % len(Rounding)]
    rules = replace(rules, **changes)
    if others is None:
        others = pick.choice([0, 0, 1, 7] if rules.decks == 6 else [0, 1])
    rows = shuffled(rules.decks, shoes * (1 if rules.penetration else 10), np.random.default_rng(seed))
    rows[::2] = np.roll(
        np.sort(rows[::2].reshape(-1, 4), axis=1).reshape(len(rows[::2]), -1), seed, axis=1
    )  # pairs
    real = [list(really_played(rules, system, rounding, indices, others, row, ramp)) for row in rows]
    simulation = Simulation(rules, system, indices, others, rounding=rounding, ramp=ramp)
    simulated = list(simulation.play(rows, np.random.default_rng(seed)))
    assert len(simulated) == max(map(len, real))
    for number, (counts, profits) in enumerate(simulated):
        found = [
            (system.counts(rules.decks)[count], profit) for count, profit in zip(counts, profits, strict=True)
        ]
        assert found == [rounds[number] for rounds in real if len(rounds) > number], (rules, number)
    return sum(map(len, real))


@pytest.mark.parametrize("seed", range(6))
def test_it_is_the_same_game_round_for_round(seed):
    assert assert_same_game(seed, shoes=20) > 100


@pytest.mark.parametrize(
    ("seed", "system", "decks"),
    [(40, KO, 8), (41, RED_7, 1), (42, HALVES, 2), (43, read_tags("-1 ½ 1 1 1½ 1 1 0 -½ -1"), 1)],
    ids=str,
)
def test_it_is_the_same_game_in_every_kind_of_system(seed, system, decks):
    assert (
        assert_same_game(seed, 24 // decks, system=system, decks=decks, penetration=65, insurance=True) > 50
    )


@pytest.mark.parametrize(("seed", "charlie"), [(20, 5), (21, 5), (22, 6), (23, 7)])
def test_it_is_the_same_game_with_a_charlie(seed, charlie):
    assert assert_same_game(seed, shoes=20, charlie=charlie, penetration=50, max_hands=2) > 100


@pytest.mark.parametrize(("seed", "leave_at"), [(6, None), (7, -3)])
def test_a_counter_who_sits_out_takes_no_cards(seed, leave_at):
    ramp = Ramp(((0, 0), (1, 5)), leave_at)
    assert assert_same_game(seed, 12, ramp, others=1, decks=2, penetration=60) > 40


@pytest.mark.parametrize("seed", range(30, 34))
def test_it_is_the_same_game_with_several_hands(seed):
    ramp = Ramp(((-3, 0), (-2, 1), (0, 2), (2, 3)), -4 if seed % 2 else None, hands=(1, 1, 2, 3))
    assert assert_same_game(seed, 12, ramp, others=1, decks=3, penetration=60, insurance=True) > 30


def test_two_hands_win_twice_as_much_and_share_a_dealer():
    one, two = (
        forecast(list(Simulation(CASINO, HI_LO, Indices(), ramp=ramp).run(300_000))[-1], ramp)
        for ramp in (FLAT_BET, Ramp(((0, 1),), hands=(2,)))
    )
    assert (two.average_bet, two.further_hands) == (2, 1)
    assert two.deviation**2 / 2 - one.deviation**2 == pytest.approx(0.48, abs=0.03)


def test_threads_change_no_figure(monkeypatch):
    monkeypatch.setattr("blackjack_qt.counting.simulator.simulation.CARDS_AT_ONCE", 50_000)
    rules, ramp = replace(CASINO, decks=1, penetration=94), Ramp(((0, 1), (1, 1)), hands=(1, 3))
    one, several = (list(Simulation(rules, HI_LO, Indices(), 3, ramp=ramp).run(20_000, n)) for n in (1, 3))
    assert len(one) > 5
    assert one == several


@pytest.mark.parametrize(("seed", "hole_card", "system"), [(8, True, HI_LO), (9, False, RED_7)], ids=str)
def test_a_shoe_that_runs_out_goes_on_as_at_the_table(seed, hole_card, system, monkeypatch):
    in_order, ran_out = SimpleNamespace(random=np.zeros), []

    def unshuffled(rows, discards, _):
        ran_out.extend(discards)
        return refilled(rows, discards, in_order)

    monkeypatch.setattr("blackjack_qt.counting.simulator.shoes.refilled", unshuffled)
    assert_same_game(
        seed, 30, Ramp(((-2, 0), (-1, 1))), 4, system, decks=1, penetration=94, hole_card=hole_card
    )
    assert len(ran_out) > 10


def test_leaving_costs_six_rounds_with_no_bet():
    ramp = Ramp(((0, 1),), leave_at=-1)
    *_, results = Simulation(CASINO, HI_LO, Indices(), ramp=ramp).run(20_000)
    moving = [each.rounds for each in results if each.true_count < 0]
    assert {rounds % 6 for rounds in moving} == {0}
    game = forecast(results, ramp)
    assert game.average_bet == pytest.approx(1 - sum(moving) / game.rounds)


def test_ramps_that_deal_alike_have_the_same_flat_ramp():
    assert Ramp(((-1, 5), (3, 50))).flat == FLAT_BET
    assert Ramp(((-5, 0), (-2, 0), (1, 2), (2, 4))).flat == Ramp(((0, 0), (1, 1)))
    assert Ramp(((-2, 0), (-1, 5)), leave_at=-2).flat == Ramp(((0, 1),), leave_at=-2)
    assert Ramp(((-2, 0), (0, 5)), leave_at=-2).sits_out
    assert Ramp(((0, 5), (2, 7), (3, 9)), hands=(1, 2, 2)).flat == Ramp(((1, 1), (2, 1)), hands=(1, 2))
    with pytest.raises(ValueError, match="somebody else"):
        Simulation(CASINO, HI_LO, Indices(), ramp=Ramp(((0, 0), (1, 1))))


@pytest.mark.parametrize("rounding", Rounding)
def test_it_rounds_the_true_count_as_the_player_does(rounding):
    running, unseen = np.ogrid[-15:16, 1:210]
    assert rounded_counts(HI_LO, 2 * running, unseen, rounding).tolist() == [
        [rounded_count(true_count(count, cards), rounding) for cards in range(1, 210)]
        for count in range(-15, 16)
    ]


def test_a_run_is_seeded_and_can_be_stopped_and_continued():
    one, other = (Simulation(CASINO, HI_LO, Indices(), seed=7) for _ in range(2))
    *_, whole = one.run(1_000_000)
    first = next(other.run(1_000_000))
    *_, continued = other.run(1_000_000)
    assert sum(each.rounds for each in first) < 1_000_000 <= other.rounds < 1_000_100
    assert continued == whole


def test_the_discards_are_shuffled_behind_the_last_cards():
    rows = refilled(np.tile(np.arange(6), (200, 1)), np.full(200, 3), np.random.default_rng(1))
    assert (rows[:, :3] == [3, 4, 5]).all()
    assert {tuple(row) for row in rows[:, 3:].tolist()} == set(permutations(range(3)))


def test_every_card_is_as_likely_at_every_place():
    rows = shuffled(1, 26_000, np.random.default_rng(1))
    assert ((rows == 13).sum(axis=1) == 2).all()  # the red sevens
    rows[rows == 13] = 6
    assert (np.sort(rows, axis=1) == np.repeat(np.arange(13), 4)).all()
    seen = np.array([np.bincount(place, minlength=13) for place in rows.T])
    assert abs(seen - 2000).max() < 4.5 * 43


def test_a_batch_is_freed_without_the_garbage_collector():
    simulation = Simulation(CASINO, HI_LO, Indices())
    gc.collect()
    gc.disable()
    try:
        list(simulation.run(5000))
        assert not [each for each in gc.get_objects() if type(each) is Shoes]
    finally:
        gc.enable()
