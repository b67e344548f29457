from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from blackjack_qt.advice.chart import chart, column
from blackjack_qt.advice.position import position_after
from blackjack_qt.advice.rows import LONG_ROWS, Cell, Section, best_of, cell_of
from blackjack_qt.game.hands import is_blackjack, total_of
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, TABLES
from blackjack_qt.training.questions import hand_question
from blackjack_qt.training.repetition import CLOSE, OBVIOUS, Schedule, margin

HARD = {cell: margin(values) for cell, values in chart(CASINO).cells.items() if cell.section is Section.HARD}


def sittings(is_right, days, seed):
    """Twenty hands a day, each day starting from what was stored."""
    skills, asked, rng = {}, [], Random(seed)
    for _ in range(days):
        schedule = Schedule(HARD, skills)
        for _ in range(20):
            asked.append(schedule.next(rng))
            schedule.record(asked[-1], is_right(asked[-1], rng))
        skills = schedule.skills
    return asked


@pytest.mark.parametrize("seed", range(3))
def test_a_learners_weak_hands_come_up_more_often(seed):
    weak = set(Random(seed).sample(sorted(HARD), 12))
    asked = Counter(sittings(lambda cell, rng: rng.random() < (0.5 if cell in weak else 0.98), 60, seed))
    assert mean(asked[cell] for cell in weak) > 3 * mean(asked[cell] for cell in HARD.keys() - weak)
    assert asked.keys() == HARD.keys()


def test_a_hand_fades_once_it_is_learnt():
    hard_to_learn, tries = min(HARD, key=HARD.get), Counter()

    def is_right(cell, _rng):
        tries[cell] += 1
        return cell != hard_to_learn or tries[cell] > 3

    times = [time for time, cell in enumerate(sittings(is_right, 40, 1)) if cell == hard_to_learn]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert max(gaps[:3]) <= 5
    assert gaps[2] < gaps[3] < gaps[4] < gaps[5]


def test_close_hands_come_up_more_than_obvious_ones_even_for_a_faultless_player():
    asked = Counter(sittings(lambda _cell, _rng: True, 50, 1))
    close = mean(asked[cell] for cell in HARD if HARD[cell] < CLOSE)
    assert close > 2 * mean(asked[cell] for cell in HARD if HARD[cell] > OBVIOUS)


def test_no_hand_is_asked_twice_running():
    asked = sittings(lambda _cell, _rng: False, 1, 1)
    assert all(one != other for one, other in pairwise(asked))


@pytest.mark.parametrize("table", TABLES)
def test_every_cell_has_a_question_that_the_table_could_deal(table):
    rules, rng = TABLES[table], Random(1)
    for cell, values in chart(rules).cells.items():
        if cell.section in LONG_ROWS:
            continue
        short, long = (hand_question(rules, cell, values, rng, longer) for longer in (False, True))
        for question in (short, long):
            cards = [*question.hand.cards, question.up]
            assert cell_of(question.hand, question.up.value) == cell
            assert len(set(cards)) == len(cards)
            assert not is_blackjack(cards[:2])
        assert short.values == values or cell[:2] == (Section.HARD, 20)


@pytest.mark.parametrize(("decks", "charlie"), [(6, 5), (1, 7), (2, 7)])
def test_a_long_hand_is_dealt_for_its_cell_without_passing_21(decks, charlie):
    rules, rng = replace(CASINO, decks=decks, charlie=charlie, max_hands=2), Random(1)
    for cell, values in column(rules, 1).cells.items():
        question = hand_question(rules, cell, values, rng, longer=True)
        cards = question.hand.cards
        if cell.is_shown and cell[:2] != (Section.HARD, 20):
            assert position_after(rules, question.hand, question.up, ()).cell == cell
            assert all(total_of(cards[:end]).points < 21 for end in range(len(cards)))


def test_a_third_card_leaves_only_the_legal_moves():
    cell = Cell(Section.SOFT, 18, 4)
    values = chart(CASINO).cells[cell]
    question = hand_question(CASINO, cell, values, Random(1), longer=True)
    assert (best_of(values), best_of(question.values)) == (Move.DOUBLE, Move.STAND)
