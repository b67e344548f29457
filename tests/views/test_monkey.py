import pytest

from tests.monkey import Monkey


@pytest.mark.slow
def test_a_monkey_breaks_nothing_and_the_books_balance(qapp, tmp_path, server):
    monkey = Monkey(tmp_path / "data", server, seed=1)
    monkey.run(500)
    assert monkey.tally["steps"] == 500
    assert {"bet", "table", "home"} <= monkey.pages
