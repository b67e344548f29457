import pytest

from blackjack_qt.game.venues import VENUES
from tests.monkey import Monkey, PartyMonkey
from tests.visitor import finish_visit


@pytest.mark.slow
def test_a_monkey_breaks_nothing_and_the_books_balance(qapp, tmp_path, server):
    monkey = Monkey(tmp_path / "data", server, seed=1)
    monkey.run(500)
    assert monkey.tally["steps"] == 500
    assert {"bet", "table", "home"} <= monkey.pages


@pytest.mark.slow
def test_a_monkey_at_the_party_table_stakes_side_bets(qapp, tmp_path, server):
    monkey = PartyMonkey(tmp_path / "data", server, seed=1)
    monkey.run(200)
    assert monkey.tally["side bets"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("taps", "page"), [((), "venue_end"), (("next_venue",), "finale"), (("done",), "career")]
)
def test_a_monkey_breaks_nothing_in_a_career(qapp, tmp_path, server, taps, page):
    def opening(tablet):
        finish_visit(tablet, VENUES[-1])
        tablet.tap(*taps)

    monkey = Monkey(tmp_path / "data", server, seed=len(page))
    monkey.run(80, opening)
    assert page in monkey.pages
