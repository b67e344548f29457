import pytest

from tests.audit import audit
from tests.hosts import LOSS, WIN, play, sit, sql

DOCTORINGS = {
    "UPDATE purses SET balance = balance + 1": "not its fundings plus its profits",
    "UPDATE purses SET balance = -10": "negative",
    "UPDATE hands SET outcome = 'win'": "another result",
    "UPDATE seats SET profit = -profit": "another result",
    "UPDATE rounds SET dealer_total = 21": "another result",
    "UPDATE inputs SET move = 'double' WHERE move = 'stand'": "does not replay",
    "DELETE FROM inputs WHERE move = 'stand'": "half settled",
    "UPDATE rounds SET played_at = NULL WHERE id = 1": "older round is unfinished",
    "UPDATE shoes SET cards = cards || ' 2C'": "does not match the inputs",
    "UPDATE shoes SET decks = 1": "impossible card",
    "UPDATE scores SET profit = 0": "scored differently",
    "DELETE FROM players": "reference is broken",
}


@pytest.fixture
def two_rounds(data_dir):
    play(sit("solo", "Ana"), WIN, bet=30)
    play(sit("solo"), LOSS)
    return data_dir


def test_honest_books_pass(two_rounds):
    books = audit(two_rounds)
    assert (books.finished, books.unfinished, books.balances) == (2, None, {("solo", "Ana"): 1200})


@pytest.mark.parametrize(("doctoring", "complaint"), DOCTORINGS.items())
def test_doctored_books_are_caught(two_rounds, doctoring, complaint):
    sql(two_rounds, doctoring)
    with pytest.raises(AssertionError, match=complaint):
        audit(two_rounds)
