"""The pay table of a side bet, and what is said of the party rules."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QSize

from blackjack_qt.game.cards import read_cards
from blackjack_qt.game.rules import CASINO, PARTY, TABLES, Dealer
from blackjack_qt.game.side_bets import PAY_TABLES, SideBet
from blackjack_qt.storage.settings import Language
from blackjack_qt.views.table.layout.shape import TableShape
from blackjack_qt.views.table.pay_table import EXAMPLES
from blackjack_qt.views.table.pictures.cloth import lettering_picture
from blackjack_qt.wording.help import how_to_play
from blackjack_qt.wording.shorthand import shorthand, terms
from blackjack_qt.wording.side_bets import cost_text
from blackjack_qt.wording.tables import lettering


def pay_table(tablet, bet):
    tablet.game.navigator.show_pay_table(bet)
    tablet.settle()
    texts = tablet.texts()
    tablet.tap("back")
    return texts


def test_the_odds_follow_the_suits_that_are_left(launch, server):
    server.cards += ["KH", "KH", "QH", "QH"]
    tablet = launch("double-deck", "Ana", "25")
    fresh = pay_table(tablet, SideBet.PERFECT_PAIRS)
    assert "Perfect pair, 25 to 1, 0.97\u00a0%, 1 in 103" in fresh
    assert "it costs 22.33 chips for every 100" in fresh
    tablet.tap("deal", "stand", "next_round")
    dealt = pay_table(tablet, SideBet.PERFECT_PAIRS)
    assert "From the 100 cards left" in dealt
    assert "Perfect pair, 25 to 1, 1.01\u00a0%, 1 in 99" in dealt  # 50 of the 4,950 pairs of cards
    assert "Suited three of a kind, 100 to 1, Impossible" in pay_table(tablet, SideBet("21+3"))
    tablet.tap("menu", "new_table", "save")
    assert pay_table(tablet, SideBet.PERFECT_PAIRS) == fresh


def test_the_pay_table_is_out_of_reach_while_a_card_is_hidden(launch, server):
    server.cards += ["KH", "5S", "QH", "9H"]
    tablet = launch("party", "Ana", "25")
    label = tablet.button("pay_table_21+3")
    tablet.button("deal").click()
    label.click()  # before the table has come up
    tablet.await_offer("hit stand double split")
    assert (tablet.page, tablet.button("pay_table_21+3")) == ("table", None)
    tablet.tap("menu")
    assert not tablet.ready("tables")
    tablet.tap("play")
    assert tablet.page == "table"
    tablet = launch("party")
    assert (tablet.page, tablet.button("pay_table_21+3")) == ("table", None)


@pytest.mark.parametrize("felt", [QSize(1024, 450), QSize(600, 400), QSize(1280, 620)])
def test_long_lettering_is_neither_clipped_nor_cut_short(english, felt):
    english.use(Language.FRENCH)
    room = TableShape(felt).lettering.size()
    headline, small_print = lettering(replace(TABLES["australia"], dealer=Dealer.CHASES_TO_16, charlie=7))
    picture = lettering_picture(room, (headline, small_print)).toImage()
    assert not any(picture.pixelColor(x, 0).alpha() for x in range(picture.width()))
    whole_rules = small_print.rpartition("·")[0].rstrip()
    assert picture == lettering_picture(room, (headline, whole_rules)).toImage()


def test_each_example_is_paid_as_its_line():
    for table in PAY_TABLES.values():
        assert [table.best_line(read_cards(EXAMPLES[line.name])) for line in table.lines] == list(table.lines)


def test_a_bet_that_favours_the_player_is_not_said_to_cost(english):
    assert "earns 1.25 chips" in cost_text(0.0125)


def test_the_party_rules_are_told_only_where_they_hold(english):
    def told(rules):
        sections = [section.text for section in how_to_play(rules)]
        return " ".join([*sections, *lettering(rules), *(term.meaning for term in terms(rules))])

    for words in ("reaches 5 cards", "5 CARDS WIN", "Straight flush pays 40 to 1", "Side bets: Perfect"):
        assert (words in told(PARTY), words in told(CASINO)) == (True, False)
    assert "Only a dealer blackjack beats it" not in told(PARTY)
    assert "Only a dealer blackjack beats it" in told(replace(PARTY, hole_card=False))
    assert shorthand(replace(PARTY, charlie=7)).startswith("6D S17 DAS NS NI 7CC SB ·")
