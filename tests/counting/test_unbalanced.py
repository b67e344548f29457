"""A system whose tags do not add up to 0 has one running count, wherever the count is kept."""

from random import Random

import numpy as np
import pytest

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.simulator.shoes import PackedCount, Shoes, shuffled
from blackjack_qt.counting.simulator.states import CARDS
from blackjack_qt.counting.systems import HI_LO, KO, Rounding
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.rules import CASINO
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.services.drills.shoe import ShoeDrill, deal_shoe
from blackjack_qt.services.exam.marking import as_shown, mark
from blackjack_qt.storage.cache import write_effects, write_indices
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.queries import history
from blackjack_qt.storage.queries.methods import save_count_settings
from tests.examinee import Examinee, seeded_exam
from tests.hosts import play, sit
from tests.indices import EFFECTS, few_indices

SIX_FRESH_DECKS = -20
FOUR_LOW_CARDS = "4S 5H 6S 4H hit 5D stand 10D"


@pytest.fixture
def casino(data_dir):
    table = sit("casino", "Ana")
    save_count_settings(1, CountSettings(KO))
    return table


@pytest.mark.parametrize(("decks", "start"), [(1, 0), (2, -4), (6, SIX_FRESH_DECKS), (8, -28)])
def test_a_shoe_runs_from_the_starting_count_to_plus_four(decks, start):
    assert KO.count(decks, Shoe(decks).undealt).running == start
    assert KO.count(decks, Shoe(decks, DECK * decks).undealt).running == 4


def test_the_history(casino):
    play(casino, FOUR_LOW_CARDS)
    play(casino, FOUR_LOW_CARDS)
    entries, _ = history.page(history.HistoryFilter(system=KO))
    assert [each.bet_count.before_deal.running for each in entries] == [SIX_FRESH_DECKS + 4, SIX_FRESH_DECKS]


def test_the_table(casino, launch, server):
    close_database()
    server.cards += ["2S", "KH", "3S", "7H"]
    tablet = launch("casino", "Ana", "10", show_count=True)
    tablet.settle()
    assert tablet.button("count").label == "Count −20"
    tablet.tap("deal")
    assert tablet.button("count").label == "Count −17"


def test_the_shoe_drill():
    drill = ShoeDrill(deal_shoe(CASINO, Random(1)), KO, CASINO.decks, 1)
    assert drill.checked_count == SIX_FRESH_DECKS
    drill.check(0)
    assert drill.checked_count == SIX_FRESH_DECKS + KO.count_of(drill.checks[0].cards)


def test_the_simulator_bets_by_the_running_count():
    shoes = Shoes(CASINO, PackedCount(CASINO.decks, KO), shuffled(CASINO.decks, 1, np.random.default_rng(1)))
    running = SIX_FRESH_DECKS
    for _ in range(300):
        assert KO.counts(CASINO.decks)[shoes.true_counts()[0]] == running
        running += KO.tag(CARDS[shoes.deal()[0]])
    assert running > 0


def test_the_exam(casino, data_dir):
    write_indices(data_dir, CASINO, KO, Rounding.FLOOR, few_indices(CASINO, HI_LO))
    write_effects(data_dir, CASINO, EFFECTS)
    exam = Examinee().sit(seeded_exam(casino, 2), rounds=12)
    report, running = mark(exam), SIX_FRESH_DECKS
    assert report.slips == ()
    assert any(played.check for played in exam.rounds)
    for played, bet in zip(exam.rounds, report.bets, strict=True):
        assert bet.true_count == running
        running += KO.count_of(as_shown(played.record))
        assert played.check is None or played.check.running == running
