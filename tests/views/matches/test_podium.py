"""The podium's ceremony, who stands on it, and where Done leads."""

import pytest
from PySide6.QtCore import QPoint, Qt

from blackjack_qt.game.faces import Look
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rivals import Rival
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.queries import purses
from blackjack_qt.storage.queries.erasing import reset_statistics
from blackjack_qt.storage.queries.matches import latest_night
from blackjack_qt.storage.settings import Pace
from blackjack_qt.viewmodels.matches.podium import Place
from blackjack_qt.views.matches.ceremony import CONFETTI, Ceremony
from blackjack_qt.views.matches.podium import reveal_ranks
from tests.hosts import REMOTE, Stack, play
from tests.services.test_nights import start
from tests.tablet import wait_for


@pytest.fixture
def end_match(launch):
    """Return a function that plays a night on a new installation, and launches the game on its podium."""
    first = launch()
    first.close()

    def end(names=("Mia", "Luc"), cards="10S 10H 10D KS 7H 8D", resting=(), late=(), **settings):
        start_up(first.data_dir, LaunchOptions(), Stack())
        table = start(*names)
        bets = {each.player: [10] for each in purses.seated_players(table) if each.player.name not in resting}
        live = LiveRound.begin(table, bets, REMOTE, Stack(cards))
        list(live.advance())
        for _ in bets:
            list(live.play(Move.STAND))
        lobby.seat(latest_night().table, [*names, *late])
        nights.end_early(latest_night())
        close_database()
        return launch(**settings)

    return end


def test_the_ranks_rise_from_last_to_first_and_then_come_the_trophy_and_confetti(qapp):
    ceremony, heard = Ceremony(qapp), []
    ceremony.sound_requested.connect(
        lambda sound: heard.append((sound, [rank for rank in (4, 2, 1) if ceremony.progress(rank)]))
    )
    places = [Place(rank, "", Look("", 0), "", rank == 1, ()) for rank in (1, 2, 2, 4)]
    ceremony.play(reveal_ranks(ceremony, places), tempo=0.02)
    assert ceremony.progress(CONFETTI) == 0
    wait_for(lambda: not ceremony.is_playing)
    assert heard == [("turn", []), ("turn", [4]), ("drum_roll", [4, 2]), ("fanfare", [4, 2])]
    assert ceremony.progress(CONFETTI) == 1


@pytest.mark.parametrize(("by_key", "size"), [(False, (1280, 800)), (False, (640, 720)), (True, (1280, 800))])
def test_a_tap_or_a_key_skips_to_the_winner_and_does_nothing_else(end_match, by_key, size):
    tablet, sounds = end_match(pace=Pace.NORMAL, size=size), []
    page = tablet.page_of("podium")
    page.open()
    page.lift_guard()
    page.sound_requested.connect(sounds.append)
    assert "wins the night" not in tablet.texts()
    if by_key:
        tablet.key(Qt.Key.Key_Return)
    else:
        tablet.touch(page, QPoint(300, 300))
    wait_for(lambda: not page.ceremony.is_playing)
    assert (tablet.page, sounds) == ("podium", ["fanfare"])
    tablet.settle()
    assert page.spoken_summary() == "Mia wins the night. Badges for Mia: First win, Top of the podium!"


def test_done_leads_home_with_someone_who_played_in_place_of_the_ready_made_player(end_match):
    tablet = end_match()
    tablet.tap("done")
    assert (tablet.page, tablet.game.lobby.names) == ("home", ["Mia"])
    tablet.tap("play")
    assert tablet.page == "bet"


def test_a_latecomer_and_a_player_who_only_sat_out_stand_on_the_podium(end_match):
    tablet = end_match(("Mia", "Luc", "Bo"), resting=["Bo"], late=["Zoé"])
    assert "#1 Mia 1,010 chips, #2 Bo 1,000 chips, #3 Luc 990 chips, #3 Zoé 990 chips" in tablet.texts()


def test_a_tied_second_is_second_on_the_home_page(end_match):
    tablet = end_match(("Mia", "Luc", "Bo"), "10S 10H 10C 10D KS 7H 7C 8D")
    tablet.tap("done")
    assert [rank for rank, _ in tablet.page_of("home").home.night_leaders] == [1, 2, 2]


def test_home_shows_no_rivals_from_a_night_whose_result_was_erased(launch):
    tablet = launch("casino", "Ana")

    def play_and_erase(table):
        plan = nights.NightPlan(table, ("Ana",), rounds=1, rivals=(Rival.BEAR,))
        play(nights.start(plan).table, "10S 9S 10D KS 9H 7H stand")
        reset_statistics(tablet.data_dir, tablet.game.lobby.people)
        return lobby.look(table)

    tablet.game.lobby.change(play_and_erase, tablet.game.session.place_bets)
    tablet.settle()
    tablet.tap("menu")
    assert tablet.game.lobby.state.latest_night.standings
    assert tablet.page_of("home").home.night_leaders == []


def test_a_night_whose_result_was_erased_has_no_podium(end_match, launch):
    tablet = end_match()
    tablet.close()
    state = start_up(tablet.data_dir, LaunchOptions(), Stack())
    reset_statistics(tablet.data_dir, list(state.lobby.known))
    close_database()
    assert launch().page == "bet"
