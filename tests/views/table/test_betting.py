"""The bet page, the number pad and the players page."""

from threading import Event

import pytest
from PySide6.QtCore import Qt

from tests.tablet import wait_for


def test_chips_steps_double_clear_and_undo(launch, server):
    server.cards += ["10H", "10S", "9D", "9C"]
    tablet = launch()
    assert not tablet.ready("undo")
    tablet.tap("chip_25", "chip_5", "chip_5", "more", "more", "less")
    assert "Bet 36" in tablet.texts()
    tablet.tap("deal", "stand", "next_round", "chip_100")
    assert "Bet 100" in tablet.texts()
    assert not tablet.ready("more")
    tablet.tap("undo")
    assert "Bet 36" in tablet.texts()
    tablet.tap("twice", "clear", "undo")
    assert "Bet 72" in tablet.texts()


def test_each_seat_has_its_own_bet_and_a_missing_one_is_named(launch):
    tablet = launch("casino", "Ana,Luc", "10,20")
    tablet.tap("seat_1", "clear", "seat_0", "more", "deal")
    assert tablet.page == "bet"
    assert "Luc · A bet is a whole number from 5 to 500." in tablet.texts()
    tablet.tap("more")
    assert [tablet.button(f"seat_{seat}").caption for seat in (0, 1)] == ["15", "5"]


def test_the_number_pad_refuses_with_the_range_and_keeps_what_was_typed(launch):
    tablet = launch("casino")
    tablet.tap("amount", "digit_7", "digit_000", "accept")
    assert "from 5 to 500" in tablet.texts()
    assert tablet.find("number_field").text() == "7,000"
    tablet.tap("erase", "erase", "accept")
    assert "Bet 70" in tablet.texts()


def test_a_bet_can_be_typed(launch):
    tablet = launch("friends")
    tablet.tap("amount")
    for letter in "10 000":
        tablet.key(letter)
    tablet.key(Qt.Key.Key_Return)
    assert "Bet 10,000" in tablet.texts()


def test_a_player_out_of_chips_is_offered_a_top_up(launch, server):
    server.cards += ["10H", "10S", "7D", "9C"]
    tablet = launch(None, None, "100")
    tablet.tap("deal", "stand", "next_round")
    assert not tablet.ready("deal")
    assert "Alex is out of chips" in tablet.texts()
    assert "Those chips lasted 1 round, and reached 100." in tablet.texts()
    assert "mistake" not in tablet.texts()
    tablet.tap("top_up")
    assert "Alex   100 chips" in tablet.texts()
    assert "Bet 5." in tablet.texts()


def test_going_broke_names_the_mistake_that_cost_most(launch, server):
    server.cards += ["10H", "10S", "QD", "9C", "5H", "5D", "10C", "6D", "9D"]
    tablet = launch(None, None, "50")
    tablet.tap("deal", "hit", "deal_again", "stand", "next_round")
    wait_for(lambda: "Your costliest mistake: Hit instead of Stand (" in tablet.texts())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pobi jason", "“pobi jason”: separate names with commas"),
        ("pobi,,jason", "A name is missing. A name has 1 to 5 characters."),
        ("pobi,jasons", "“jasons” is too long"),
        ("a,b,c,d,e,f,g,h,i", "No seat for “i”: this table is for 1 to 8 players."),
        ("pobi,Pobi", "“Pobi” is there twice"),
        ("{x}\u200b", "“{x}□” has an invisible character"),
    ],
)
def test_a_refused_line_stays_beside_its_message(launch, line, message):
    tablet = launch("friends")
    tablet.tap("players")
    tablet.type("names", line)
    tablet.tap("done")
    assert message in tablet.texts()
    assert tablet.find("names_field").text() == line


def test_joining_leaving_sitting_out_and_renaming_need_no_keyboard(launch, server):
    server.cards += ["10H", "10S", "9D", "9C"]
    tablet = launch("casino")
    tablet.tap("players", "name_Zoé", "name_민지", "leave_0", "sit_out_0", "rename_1", "name_Kim")
    assert tablet.game.lobby.names == ["Zoé", "Kim"]
    assert tablet.ready("name_Alex")
    tablet.tap("done", "deal", "stand")
    assert "Kim 0, Dealer 0" in tablet.texts()
    assert "Zoé" not in tablet.texts()


def test_an_ampersand_is_not_a_mnemonic(launch):
    tablet = launch("friends", "A&B,%1")
    assert tablet.button("seat_0").shortcut().isEmpty()
    assert tablet.button("seat_0").accessibleName() == "A&B"


def test_a_deal_overtaken_by_a_change_of_seats_stakes_nothing(launch):
    tablet = launch()
    tablet.page_of("players").players.join("Zoé")
    tablet.game.session.deal()
    tablet.settle()
    assert tablet.page == "bet"
    assert "Zoé   100 chips" in tablet.texts()


def test_steps_suit_the_table(launch):
    tablet = launch("casino", bets="7")
    tablet.tap("more", "more")
    assert "Bet 15." in tablet.texts()
    tablet.tap("less")
    assert "Bet 10." in tablet.texts()


def test_the_betting_moves_on_from_seat_to_seat(launch):
    tablet = launch("casino", "Ana,Luc,Zoé")
    tablet.tap("chip_25", "next_seat", "amount", "digit_4", "digit_0", "accept", "chip_100")
    assert [tablet.button(f"seat_{seat}").caption for seat in range(3)] == ["25", "40", "100"]


@pytest.mark.parametrize("name", ["undo", "clear", "twice", "chip_5", "add_hand"])
def test_a_tap_while_the_deal_is_being_saved_leaves_the_bet_as_dealt(launch, server, name):
    server.cards += ["10S", "10H", "KS", "8H"]
    tablet = launch("casino", "Ana")
    tablet.tap("chip_25")
    late = tablet.button(name)
    tablet.button("deal").click()
    late.click()
    tablet.tap("stand")
    assert tablet.game.lobby.state.seated_players[0].balance == 10_250


def test_an_offer_that_is_tapped_just_after_the_deal_does_nothing(launch, server):
    server.cards += ["10H", "10S", "9D", "9C"]
    tablet = launch("casino", "Ana,Luc")
    tablet.game.lobby.sit_out(tablet.game.lobby.people[1], True)
    tablet.tap("seat_1")
    saving = Event()
    tablet.game.workers.play.run(saving.wait)
    try:
        for name in ("deal", "come_back"):
            tablet.touch(tablet.button(name))
    finally:
        saving.set()
    tablet.await_offer("hit stand double surrender")
    assert [player.name for player in tablet.game.table.shown.players] == ["Ana"]
