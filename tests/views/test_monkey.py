import pytest

from tests.monkey import Monkey, PartyMonkey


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
