from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from blackjack_qt.advice.rows import Cell, Section
from blackjack_qt.counting.method import CountSettings, IndexChoices
from blackjack_qt.counting.ramps import Bet, Ramp
from blackjack_qt.counting.systems import (
    HI_LO,
    ZEN,
    Rounding,
    rounded_count,
)
from blackjack_qt.game.cards import DECK, read_cards
from blackjack_qt.game.hands import Hand
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rules import CASINO, TABLES
from blackjack_qt.services.drills.bets import BetDrill, BetQuestion, Clue
from blackjack_qt.services.drills.indices import IndexDrill, IndexProgress, IndexQuestion
from blackjack_qt.services.drills.shoe import ShoeDrill, deal_shoe
from blackjack_qt.storage.queries.index_skills import Side
from blackjack_qt.storage.queries.methods import IndexSetKey
from blackjack_qt.training.grading import Mark
from blackjack_qt.training.questions import HandQuestion, Tray, tray_of
from blackjack_qt.training.recounts import Recount
from tests.indices import few_indices

RAMP = Ramp(((-1, 0), (0, 5), (1, 10), (2, 20), (3, 40)))


class TableOf:
    def __init__(self, rules):
        self.rules = rules


@pytest.mark.parametrize(("decks", "parts"), [(1, 4), (2, 4), (3, 2), (8, 2)])
def test_a_tray_has_the_tables_decks_and_quarters_for_one_or_two(decks, parts):
    left = {tray_of(decks, Random(seed)).decks_left for seed in range(300)}
    assert left == {Fraction(part, parts) for part in range(1, parts * decks)}


@pytest.mark.parametrize(("rounding", "right"), [("floor", -2), ("truncate", -1), ("round", -1)])
def test_only_the_players_rounding_is_right(rounding, right):
    assert [each for each in range(-9, 9) if Tray(6, 156, -4).accepts(each, Rounding(rounding))] == [right]


@pytest.mark.parametrize(
    ("guess", "suspects"), [(4, []), (5, [1]), (3, [0, 3]), (6, [1]), (2, [0, 3]), (9, [])]
)
def test_a_recount_marks_the_cards_that_explain_the_error(guess, suspects):
    recount = Recount(HI_LO, 3, tuple(read_cards("2S KH 8D 5C")), guess)
    assert (recount.count, recount.suspects) == (4, suspects)


@pytest.mark.parametrize("at_once", [1, 2])
@pytest.mark.parametrize(
    "rules", [CASINO, TABLES["europe"], TABLES["friends"]], ids=["casino", "europe", "friends"]
)
def test_whoever_counts_the_cards_on_the_table_passes_every_check(rules, at_once):
    drill = ShoeDrill(deal_shoe(rules, Random(3)), ZEN, rules.decks, at_once)
    seen, table, before = [], Counter(), None
    while len(drill.checks) < drill.length:
        if not drill.turn():
            drill.check(ZEN.count_of(seen))
            continue
        scene = drill.newest[-1].scene
        now = Counter([*filter(None, scene.dealer), *(card for hand in scene.hands for card in hand.cards)])
        if before is None or now.total() <= table.total():
            table = Counter()
        seen += (now - table).elements()
        table, before = now, scene
    assert drill.length > 1
    assert ([check.error for check in drill.checks], drill.progress) == ([0] * drill.length, 1)
    assert len(seen) >= 0.7 * rules.decks * len(DECK)
    assert max(Counter(seen).values()) <= rules.decks


@pytest.mark.parametrize("rounding", Rounding)
@pytest.mark.parametrize("decks", [1, 2, 6])
def test_the_bet_drill_asks_for_every_bet_by_the_players_rounding(decks, rounding):
    drill = BetDrill(TableOf(replace(CASINO, decks=decks)), RAMP, CountSettings(rounding=rounding), Random(1))
    while True:
        _, count, tray = drill.question
        drill.answer(RAMP.whole_bet(rounded_count(tray.true_count, rounding) if tray else count))
        if drill.is_over:
            break
        drill.move_on()
    assert drill.result[:2] == (15, 15)
    assert (
        sorted({answer.due for answer in drill.answers}) == drill.bets == list(map(Bet, [0, 5, 10, 20, 40]))
    )
    assert {answer.question.clue for answer in drill.answers} == set(Clue)


@pytest.mark.parametrize(
    ("clue", "bet", "mark"),
    [(Clue.TRAY, 10, Mark.CLOSE_CALL), (Clue.TRAY, 40, Mark.MISTAKE), (Clue.DECKS_LEFT, 10, Mark.MISTAKE)],
)
def test_only_a_tray_makes_a_bet_a_close_call(clue, bet, mark):
    drill = BetDrill(TableOf(CASINO), RAMP, CountSettings(), Random(1))
    drill.question = BetQuestion(clue, 2, Tray(6, 156, 6))
    assert (drill.answer(Bet(bet)).mark, drill.result.asked) == (mark, int(mark is Mark.MISTAKE))


def test_the_bet_drill_tells_two_hands_from_one():
    drill = BetDrill(
        TableOf(CASINO), Ramp(((0, 5), (2, 30), (3, 30)), hands=(1, 1, 2)), CountSettings(), Random(1)
    )
    drill.question = BetQuestion(Clue.TRUE_COUNT, 3)
    assert drill.bets == [Bet(5), Bet(30), Bet(30, 2)]
    assert [drill.answer(bet).mark for bet in drill.bets[1:]] == [Mark.MISTAKE, Mark.RIGHT]


def index_drill(choices, rules=CASINO):
    derived, key = few_indices(rules, HI_LO), IndexSetKey(1, 1, HI_LO)
    known = IndexProgress(key, TableOf(rules), choices.learnt(derived), {}, derived, choices, Rounding.FLOOR)
    return IndexDrill(known, Random(1))


def test_the_bet_drill_allows_one_step_at_most():
    marks = []
    for bet in (5, 10, 20, 40):
        drill = BetDrill(
            TableOf(TABLES["double-deck"]),
            Ramp(((0, 5), (2, 10), (3, 20), (4, 40))),
            CountSettings(),
            Random(1),
        )
        drill.question = BetQuestion(Clue.TRAY, 2, Tray(2, 26, 1))
        marks.append(drill.answer(Bet(bet)).mark)
    assert marks == [Mark.CLOSE_CALL, Mark.RIGHT, Mark.CLOSE_CALL, Mark.MISTAKE]


@pytest.mark.parametrize(("book", "mark"), [(3, Mark.MISTAKE), (6, Mark.CLOSE_CALL)])
def test_an_answer_by_the_derived_index_is_no_mistake_against_the_book(book, mark):
    drill = index_drill(IndexChoices(1).with_index(few_indices(CASINO, HI_LO).insurance, book))
    drill.question = drill.question._replace(side=drill.question.side._replace(below=True), due=Move.DECLINE)
    drill.answer(Move.INSURE)
    assert drill.marks == [mark]


@pytest.mark.parametrize(("cards", "mark"), [("4S 5S 7S", Mark.CLOSE_CALL), ("10S 6S", Mark.MISTAKE)])
def test_an_answer_that_is_right_for_the_very_cards_is_no_mistake(cards, mark):
    drill, cell = index_drill(IndexChoices(), TABLES["double-deck"]), Cell(Section.HARD, 16, 10)
    side = Side(drill.known.indices.play_for(cell, Move.STAND), below=True)
    dealt = HandQuestion(
        cell, Hand(0, 0, tuple(read_cards(cards))), *read_cards("KH"), {Move.HIT: 0, Move.STAND: -1}
    )
    drill.question = IndexQuestion(side, dealt, Move.HIT)
    drill.answer(Move.STAND)
    assert drill.marks == [mark]


def test_each_index_is_asked_either_side_with_a_hand_that_it_decides():
    derived = few_indices(CASINO, HI_LO)
    drill, asked = index_drill(IndexChoices(99).with_index(derived.insurance, 5)), {}
    indices = drill.known.indices
    for _ in range(2 * len(indices.plays) + 10):
        side, dealt, due = drill.question
        asked[side.play, side.true_count] = due
        assert due in dealt.values
        drill.answer(due)
        drill.move_on()
    assert drill.learnt == len(indices.plays)
    assert (asked[indices.insurance, 5], asked[indices.insurance, 4]) == (Move.INSURE, Move.DECLINE)
    for play in indices.plays:
        assert (asked[play, play.index], asked[play, play.index - 1]) == (play.move, play.below)


def test_a_missed_index_comes_back_after_three_answers():
    drill = index_drill(IndexChoices())
    missed = drill.question
    drill.answer(next(move for move in missed.dealt.values if move is not missed.due))
    for _ in range(3):
        drill.move_on()
        drill.answer(drill.question.due)
    drill.move_on()
    assert (drill.question.side, drill.missed) == (missed.side, [missed.side.play])
