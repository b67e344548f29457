"""Who gets a night's awards."""

import pytest

from blackjack_qt.game.profiles import Player
from blackjack_qt.storage.queries import erasing, purses
from blackjack_qt.storage.queries.awards import awards_of
from blackjack_qt.storage.queries.matches import latest_night
from blackjack_qt.training.awards import PlayedSpot, give_awards
from blackjack_qt.training.records import Totals
from tests.hosts import grade_all, play
from tests.services.test_nights import start

ANA = Player(1, "Ana")


def holders():
    return {kind: [each.name for each in held] for kind, held in awards_of(latest_night()).holders.items()}


def play_anas_bold_double():
    """Both win, but Ana wins twice as much by a mistake."""
    play(start("Ana", "Luc", rounds=1), "10S 10H 10D 2S KH 8D double 9C stand", bet=50)


def test_the_awards_wait_for_the_coach_and_the_biggest_win_is_the_hand_of_the_night():
    play_anas_bold_double()
    assert awards_of(latest_night()) is None
    grade_all()
    assert holders() == {"hand": ["Ana"], "moves": ["Luc"], "wins": ["Ana", "Luc"]}


@pytest.mark.parametrize(
    "erase", [erasing.delete_player, lambda path, ana: erasing.reset_statistics(path, [ana])]
)
def test_an_erased_players_award_passes_to_nobody_and_the_others_keep_theirs(data_dir, erase):
    play_anas_bold_double()
    grade_all()
    erase(data_dir, purses.list_players()[0])
    assert holders() == {"moves": ["Luc"], "wins": ["Luc"]}


@pytest.mark.parametrize(
    ("purses_and_profits", "comeback"),
    [
        ([(1000, -300), (700, 200), (900, -50), (850, 400), (1250, -400)], (550, 700)),
        ([(1000, 100), (1100, -50), (1050, 300)], None),
        ([(1000, -1000), (30, -30), (50, 0)], None),
    ],
    ids=["through a setback", "never behind", "only lifelines"],
)
def test_a_comeback_is_the_most_that_was_won_back_from_behind(purses_and_profits, comeback):
    spots = [
        PlayedSpot(ANA, number, (), False, profit, purse, 0)
        for number, (purse, profit) in enumerate(purses_and_profits)
    ]
    assert give_awards({ANA: Totals()}, spots[::-1]).comebacks.get(ANA) == comeback
