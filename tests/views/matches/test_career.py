from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt

from blackjack_qt.dealing.server import shoe_store
from blackjack_qt.game.venues import VENUES
from blackjack_qt.services.table import computers
from blackjack_qt.storage.queries.badges import unannounced
from blackjack_qt.storage.queries.erasing import reset_statistics
from blackjack_qt.storage.settings import Pace
from blackjack_qt.views.widgets.celebration import Confetti
from blackjack_qt.views.widgets.tile import Tile
from tests.services.test_nights import varied
from tests.tablet import wait_for
from tests.visitor import finish_visit

FIRST = VENUES[0]
BEATS_HOST = "10S QH JD KS 7H 8D stand"
LOSES_TO_HOST = "10S QH JD 7S KH 8D stand"
STANDS_ON_ELEVEN = "6S QH JD 5S KH 8D stand"


def deal(server, script, number=0):
    server.cards += varied(script, number).split()[:-1]


@pytest.mark.parametrize("size", [(1280, 800), (720, 1280), (640, 720)])
def test_the_career_is_the_largest_tile_after_play(launch, size):
    tablet = launch(size=size)
    tablet.tap("menu")
    tiles = sorted(tablet.visible(Tile), key=lambda tile: -tile.width() * tile.height())
    assert [tile.objectName() for tile in tiles[:2]] == ["play_button", "career_button"]


def test_a_venue_is_played_from_the_map_and_its_stars_open_the_next(launch, server):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "career", "venue_2")
    assert not tablet.ready("play_venue")
    assert "Earn a star at the venue before" in tablet.texts()
    tablet.tap("venue_1", "play_venue", "skip_lesson")
    for number in range(FIRST.rounds):
        deal(server, BEATS_HOST, number)
        tablet.tap("deal", "stand", "next_round")
    assert tablet.page == "venue_end"
    for words in ("All three stars!", "Now open\nHoney Mill", "New card back\nWater lily", "Stand was right"):
        assert words in tablet.texts()
    tablet.tap("next_venue")
    assert tablet.game.lobby.table.venue == VENUES[1]


def test_a_visit_with_no_star_shows_its_mistake_and_offers_only_again(launch):
    tablet = launch("casino", "Ana")
    finish_visit(tablet, FIRST, [LOSES_TO_HOST, STANDS_ON_ELEVEN, *[LOSES_TO_HOST] * 3])
    for words in (
        "No star this time",
        "1 mistake",
        "Hit was better than Stand",
        "No card can take this hand over 21",
    ):
        assert words in tablet.texts()
    assert not tablet.ready("next_venue")
    tablet.key(Qt.Key.Key_Return)
    tablet.settle()
    assert (tablet.page, tablet.game.lobby.state.match.played) == ("bet", 0)


def test_a_visit_whose_first_round_was_erased_is_not_blamed_for_hints(launch, server):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "career", "venue_1", "play_venue", "skip_lesson")
    for number in range(FIRST.rounds):
        if number == 1:
            reset_statistics(tablet.data_dir, tablet.game.lobby.people)
        deal(server, BEATS_HOST, number)
        tablet.tap("deal", "stand", "next_round")
    assert "Two stars!" in tablet.texts()
    assert "0 hints" not in tablet.texts()


def test_a_later_visit_announces_only_what_it_adds_and_so_does_a_relaunch(launch):
    tablet = launch("casino", "Ana")
    finish_visit(tablet, FIRST, [LOSES_TO_HOST] * 5)
    assert "You earned a star!" in tablet.texts()
    finish_visit(tablet, FIRST, [STANDS_ON_ELEVEN, *[BEATS_HOST] * 4])
    tablet = launch()
    tablet.settle()
    texts = tablet.texts()
    assert ("Two stars!" in texts, texts.count("New!"), texts.count("Yours already")) == (True, 2, 1)
    assert ("Gingham" in texts, "Water lily" in texts, "Now open" in texts) == (True, False, False)


def test_each_person_has_their_own_map(launch):
    tablet = launch("casino", "Ana,Luc")
    finish_visit(tablet, FIRST, [BEATS_HOST] * 5)
    tablet.tap("done")
    assert (tablet.page, tablet.button("venue_1").caption) == ("career", "Stars: 3 of 3")
    assert tablet.button("venue_2").isChecked()
    tablet.tap("player", f"pick_{tablet.game.lobby.people[1].id}")
    assert tablet.button("venue_2").caption == "Not open yet"
    tablet.tap("play_venue")
    assert (tablet.game.lobby.names, tablet.game.lobby.table.venue) == (["Luc"], FIRST)


def test_a_waiting_visit_can_be_played_on_or_started_again(launch, server):
    tablet = launch("casino", "Ana")
    deal(server, LOSES_TO_HOST)
    tablet.tap("menu", "career", "play_venue", "skip_lesson", "deal", "menu")
    tablet.tap("career", "play_venue", "stand", "menu", "tables", "table_1", "menu", "career")
    assert tablet.button("play_venue").caption == "Round 2 of 5"
    tablet.tap("restart_venue", "cancel", "play_venue")
    assert tablet.game.lobby.state.match.played == 1
    tablet.tap("menu", "career", "restart_venue", "restart")
    assert tablet.game.lobby.state.match.played == 0


def test_a_tap_skips_the_confetti(launch):
    tablet = launch("casino", "Ana", pace=Pace.FAST)
    finish_visit(tablet, FIRST, [BEATS_HOST] * 5)
    wait_for(lambda: tablet.visible(Confetti), "the confetti")
    tablet.touch(tablet.page_of("venue_end"), QPoint(40, 40))
    assert not tablet.visible(Confetti)


@pytest.mark.slow
def test_the_last_venue_leads_to_the_finale_and_on_to_counting(launch):
    tablet = launch("casino", "Ana")
    finish_visit(tablet, VENUES[-1])
    tablet.tap("next_venue")
    assert (tablet.page, "the island!" in tablet.texts()) == ("finale", True)
    tablet.tap("counting")
    assert (tablet.page, tablet.game.lobby.table.name) == ("counting", "casino")


@pytest.mark.slow
def test_a_player_who_follows_the_hints_reaches_the_last_venue_by_touch(launch, monkeypatch):
    shuffles = Random(1)
    monkeypatch.setattr(shoe_store, "SystemRandom", lambda: shuffles)
    monkeypatch.setattr(computers, "Random", lambda seed: Random(str(seed.split()[-2:])))  # less the clock
    tablet, visits = launch(card_server=""), 0
    tablet.tap("menu", "career", "play_venue")
    hints = tablet.page_of("table").prompt.hints
    while tablet.game.lobby.table.venue != VENUES[-1]:
        if tablet.page == "venue_end":
            assert (visits := visits + 1) < 60
            tablet.tap("next_venue" if tablet.ready("next_venue") else "again")
        elif tablet.page == "bet":
            tablet.tap("bet_hint", "take_hint", "deal")
        elif button := next(filter(tablet.ready, ("skip_lesson", "next_round")), None):
            tablet.tap(button)
        elif tablet.offered():
            tablet.tap("hint")
            tablet.tap(wait_for(lambda: hints.best))
        else:
            tablet.settle()
    assert visits >= len(VENUES) - 1


def test_a_visit_warns_of_hints_and_its_badge_is_told_at_its_own_end(launch, server):
    tablet = launch("casino", "Ana")
    finish_visit(tablet, FIRST, [BEATS_HOST] * 5)
    tablet.settle()
    assert "On the map" in tablet.texts()
    assert unannounced(tablet.game.lobby.people[0].id) == []
    tablet.tap("next_venue", "skip_lesson")
    assert "A hint costs the third star." in tablet.texts()
