"""Betting in a match: everyone has a turn, and the last round's bets are secret."""

from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from blackjack_qt.services.table.startup import LaunchOptions
from blackjack_qt.storage.settings import Hints, Pace
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from tests.tablet import wait_for


@pytest.fixture
def night(launch, monkeypatch):
    def start(players, rounds, rivals=None, **settings):
        options = partial(LaunchOptions, game_night=rounds, computer_players=rivals)
        with monkeypatch.context() as patch:
            patch.setattr("tests.tablet.LaunchOptions", options)
            tablet = launch("casino", players, **settings)
        tablet.settle()
        return tablet

    return start


@pytest.fixture
def spoken(monkeypatch):
    said = []
    monkeypatch.setattr("blackjack_qt.views.table.bet_page.announce", lambda _page, text: said.append(text))
    return said


def gold(tablet):
    return [each.objectName() for each in tablet.visible(Button) if each.look is ButtonStyle.PRIMARY]


def bettor(tablet):
    return tablet.game.bets.selected.player.name


def type_bet(tablet, amount):
    tablet.tap("amount", *(f"digit_{digit}" for digit in str(amount)), "accept")


def readable(tablet):
    """All that the window shows or offers to a screen reader, and all that the felt is drawn from."""
    names = [f"{each.accessibleName()} {each.accessibleDescription()}" for each in tablet.visible(QWidget)]
    felt = tablet.game.felt.current
    return "\n".join(
        [tablet.texts(), *names, repr(felt.state.seats), *(text for text, _ in felt.descriptions)]
    )


def dealt_bets(tablet):
    wait_for(lambda: tablet.game.table.shown, "the round")
    return {(seat.name, seat.spot): seat.bet // 10 for seat in tablet.game.table.latest.scene.seats}


def test_the_gold_button_asks_everyone_before_it_deals(night, server):
    tablet = night("Ana,Luc,Mia", 5)
    assert (bettor(tablet), gold(tablet)) == ("Ana", ["next_seat_button"])
    assert tablet.ready("deal")
    tablet.tap("seat_2")
    assert (tablet.button("next_seat").caption, gold(tablet)) == ("Luc", ["next_seat_button"])
    tablet.key(Qt.Key.Key_Return)
    assert (bettor(tablet), gold(tablet)) == ("Luc", ["deal_button"])
    server.cards += ["10S", "10H", "10D", "10C", "KS", "KH", "KD", "KC"]
    tablet.tap("deal", "stand", "stand", "stand")
    assert gold(tablet) == ["next_round_button"]
    tablet.tap("next_round")
    order = []
    while gold(tablet) == ["next_seat_button"]:
        order.append(bettor(tablet))
        tablet.tap("next_seat")
    assert [*order, bettor(tablet)] == ["Luc", "Mia", "Ana"]


def test_a_locked_bet_is_neither_shown_nor_spoken_until_the_deal(night, spoken):
    tablet = night("Ana,Luc", 1, rivals=1)
    type_bet(tablet, 137)
    assert "137" in readable(tablet)
    assert (bettor(tablet), gold(tablet), tablet.button("deal")) == ("Ana", ["lock_bet_button"], None)
    tablet.tap("lock_bet")
    tablet.tap("seat_0", "seat_0", "menu", "play")
    assert (tablet.page, bettor(tablet), tablet.button("deal")) == ("bet", "Luc", None)
    assert not any(secret in readable(tablet) for secret in ("137", "863"))
    type_bet(tablet, 219)
    tablet.tap("lock_bet", "seat_1")
    assert not any(secret in readable(tablet) + " ".join(spoken) for secret in ("137", "863", "219", "781"))
    assert not any(hand.bet for hand in tablet.game.felt.current.state.hands)
    assert not any(map(tablet.ready, ("undo", "clear", "twice", "amount", "more", "add_hand", "lock_bet")))
    tablet.game.table.announced.connect(spoken.append)
    tablet.tap("deal")
    assert any("Ana, 137. Luc, 219" in text for text in spoken)
    assert dealt_bets(tablet).items() >= {(("Ana", 1), 137), (("Luc", 1), 219)}


def test_a_locked_bet_waits_while_a_round_is_played_elsewhere(night, server):
    tablet = night("Ana,Luc", 1)
    type_bet(tablet, 137)
    tablet.tap("lock_bet", "menu", "tables", "table_1")
    server.cards += ["10S", "10H", "KS", "9H"]
    tablet.tap("deal", "stand", "next_round", "menu", "game_night", "resume")
    assert bettor(tablet) == "Luc"
    assert "137" not in readable(tablet)
    tablet.tap("lock_bet", "deal")
    assert dealt_bets(tablet)["Ana", 1] == 137


def test_a_locked_bet_stays_locked_when_everyone_else_leaves(night):
    tablet = night("Ana,Luc", 1)
    type_bet(tablet, 137)
    tablet.tap("lock_bet", "players", "leave_1", "done")
    assert not any(map(tablet.ready, ("undo", "clear", "twice", "amount", "more", "add_hand")))
    tablet.tap("deal")
    assert dealt_bets(tablet) == {("Ana", 1): 137}


def test_a_restart_before_the_deal_asks_again_and_gives_nothing_away(night, launch):
    tablet = night("Ana,Luc", 1)
    type_bet(tablet, 137)
    tablet.tap("lock_bet")
    tablet = launch()
    tablet.settle()
    assert (bettor(tablet), gold(tablet)) == ("Ana", ["lock_bet_button"])
    assert "137" not in readable(tablet)


def test_the_bets_are_turned_over_together_before_any_card(night):
    tablet = night("Ana,Luc", 1, rivals=1, pace=Pace.FAST)
    tablet.tap("lock_bet", "lock_bet")
    scene, seen = tablet.game.felt, []
    scene.arranged.connect(lambda: seen.append(scene.current.state))
    tablet.tap("deal")
    turned = wait_for(lambda: next((state for state in seen if any(hand.bet for hand in state.hands)), None))
    assert turned.betting
    assert all(seat.hands[0].bet for seat in turned.seats)


def test_a_bet_below_the_limit_cannot_be_locked(night):
    tablet = night("Ana,Luc", 1)
    tablet.tap("clear", "lock_bet")
    assert bettor(tablet) == "Ana"
    assert tablet.game.bets.error_text in tablet.texts()
    assert tablet.game.bets.error_text.startswith("Ana")


def test_one_person_deals_at_once_and_cannot_see_a_rivals_bet(night):
    tablet = night("Ana", 1, rivals=2)
    assert (gold(tablet), tablet.button("lock_bet")) == (["deal_button"], None)
    hands = [seat.hands[0] for seat in tablet.game.felt.current.state.seats]
    assert [(hand.bet > 0, hand.is_locked) for hand in hands] == [(True, False), (False, True), (False, True)]
    tablet.tap("deal")
    assert all(dealt_bets(tablet).values())


@pytest.mark.parametrize("size", [(1280, 800), (640, 720)])
def test_a_hand_can_be_added_beside_a_notice_and_is_locked_with_the_first(night, size):
    tablet = night("Ana,Luc", 1, size=size)
    notice, add = tablet.find("offer"), tablet.button("add_hand")
    assert not notice.geometry().intersects(add.parentWidget().geometry())
    tablet.tap("add_hand", "chip_100", "lock_bet")
    assert bettor(tablet) == "Luc"
    tablet.tap("lock_bet", "deal")
    assert dealt_bets(tablet)["Ana", 2] == 100


def test_the_last_round_says_what_would_take_or_hold_the_lead(night, server):
    tablet = night("Ana,Luc", 2)
    server.cards += ["10S", "10H", "10D", "KS", "7H", "8D"]
    tablet.tap("chip_100", "deal", "stand", "stand", "next_round")
    assert "Luc, bet in secret" in tablet.texts()
    assert "Ana leads you by 110. Win a bet of 111 to pass them" in tablet.texts()
    tablet.tap("lock_bet")
    assert "You lead Luc by 110. Bet up to 109 to stay ahead" in tablet.texts()


def test_a_hint_suggests_a_bet_that_does_not_depend_on_a_secret_one(night):
    hints = []
    for secret in ("chip_100", "clear"):
        tablet = night("Ana,Luc", 1)
        tablet.tap(secret, "more", "bet_hint", "lock_bet")
        assert not tablet.button("take_hint")
        tablet.tap("add_hand", "bet_hint")
        assert "Your chance of winning the match is then about" in tablet.texts()
        hints.append(tablet.button("take_hint").label)
        tablet.tap("take_hint")
        turns = tablet.game.bets.turns
        assert [f"Bet {wager.bet}" for wager in turns.wagers_of(turns.selected)] == hints[-1:]
    assert hints[0] == hints[1]


def test_there_is_no_hint_on_the_bet_outside_a_match_or_with_hints_off(night, launch):
    assert not launch("casino", "Ana,Luc").button("bet_hint")
    assert not night("Ana,Luc", 5, hints=Hints.OFF).button("bet_hint")


def test_when_the_saved_game_is_read_again_everyone_bets_afresh(night):
    tablet = night("Ana,Luc", 5)
    tablet.tap("more", "next_seat", "more")
    tablet.game.recovery.reopen()
    tablet.settle()
    assert (bettor(tablet), gold(tablet), tablet.ready("undo")) == ("Ana", ["next_seat_button"], None)
