"""The table during a match."""

import re

import pytest
from PySide6.QtCore import QRectF

from blackjack_qt.game.cards import Rank
from blackjack_qt.game.rivals import Rival
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.viewmodels.table.commentary import chance_text
from tests.tablet import wait_for


def start_night(launch, names="Ana,Luc,Mia", **options):
    tablet = launch("casino", names, **options)
    tablet.tap("menu", "game_night", "rounds_5", "start")
    return tablet


def test_one_tap_declines_insurance_for_all_who_are_left(launch, server):
    tablet = launch("casino", "Ana,Luc,Mia,Bo")
    server.cards += ["10S", "10H", "10D", "10C", "7S", "9S", "9H", "9D", "9C", "AS"]
    tablet.tap("deal", "insure")
    turns = []
    tablet.game.table.steps.released.connect(lambda felt: turns.append(felt.active_seat.name))
    tablet.tap("decline_all")
    assert "Ana's turn" in tablet.texts()
    assert set(turns) == {"Ana"}  # nobody else is handed the tablet
    assert [bool(stake) for stake in tablet.game.table.shown.scene.insurance] == [True, False, False, False]
    assert not tablet.button("decline_all")


def test_the_last_person_to_be_asked_declines_only_for_themselves(launch, server):
    tablet = launch("casino", "Ana,Luc")
    server.cards += ["10S", "10H", "7S", "9S", "9H", "AS"]
    tablet.tap("deal")
    assert tablet.ready("decline_all")
    tablet.tap("decline")
    assert tablet.ready("decline")
    assert not tablet.button("decline_all")


def test_the_odds_are_folded_in_a_match_until_they_are_tapped(launch, server):
    tablet = start_night(launch, "Ana")
    server.cards += ["10S", "7S", "6H", "9D"]
    tablet.tap("deal")
    felt, button = tablet.find("felt").geometry(), tablet.button("odds")
    assert (button.caption, button.label) == ("Bust if you hit", tablet.game.table.steps.odds.bust_chance)
    assert not tablet.find("odds_table")
    tablet.tap("odds")
    assert sum(tablet.unseen()) == 309
    assert tablet.find("felt").geometry() == felt
    tablet.tap("odds")
    assert not tablet.find("odds_table")


def felt(tablet):
    return tablet.find("felt").felt_scene.current


def seating(tablet):
    state = felt(tablet).state
    return [seat.name for seat in state.seats], state.seats[state.first].name


def commentary(tablet, kind):
    items = tablet.page_of("table").commentary.sprites.items
    return [item for key, item in items.items() if key[0] == kind]


def deal_last_round(launch, names, bets, rivals=(), **options):
    """A night of one round, which is its last."""
    tablet = launch("casino", ",".join(names), **options)
    tablet.settle()
    plan = nights.NightPlan(tablet.game.lobby.table, names, 1, rivals)
    tablet.game.lobby.change(lambda _table: nights.start(plan), tablet.game.session.place_bets)
    for bet in bets:
        tablet.settle()
        tablet.game.bets.drafts.set_bet(bet)
        tablet.tap("lock_bet")
    if tablet.page == "bet":
        tablet.tap("deal")
    wait_for(lambda: tablet.ready("stand"), "the first decision")
    tablet.settle()
    return tablet


def test_seats_stay_put_while_the_first_turn_goes_round(launch, server):
    tablet, names = start_night(launch), ["Ana", "Luc", "Mia"]
    for first, suit in zip([*names, "Ana"], "SHDC", strict=True):
        assert seating(tablet) == (names, first)
        server.cards += [rank + suit for rank in ("10", "J", "Q", "K", "9", "8", "7", "8")]
        tablet.tap("deal")
        assert seating(tablet) == (names, first)
        assert felt(tablet).state.active_seat.name == first
        assert re.search(f"{first} .* plays first", tablet.texts())
        assert felt(tablet).state.active_seat.hands[0].cards[0].rank is Rank.TEN
        assert not commentary(tablet, "meter")
        tablet.tap("stand", "stand", "stand", "next_round")


def test_a_latecomer_takes_a_new_place_and_the_turn_still_goes_round_the_table(launch, server):
    tablet = start_night(launch, "Ana,Luc")
    server.cards += ["10S", "JS", "QS", "KS", "9S", "8S"]
    tablet.tap("deal", "stand", "stand", "next_round")
    tablet.game.lobby.change(lambda table: lobby.seat(table, ["Luc", "Ana", "Bo"]))
    tablet.settle()
    assert seating(tablet) == (["Ana", "Luc", "Bo"], "Luc")
    server.cards += ["10H", "JH", "QH", "KH", "9H", "8H", "7H", "8D"]
    tablet.tap("deal", "stand", "stand", "stand", "next_round")
    assert seating(tablet) == (["Ana", "Luc", "Bo"], "Bo")
    assert tablet.game.lobby.names == ["Bo", "Ana", "Luc"]


def test_the_chances_follow_the_cards_and_do_not_give_the_result_away(launch, server):
    server.cards += ["10S", "10H", "10D", "KS", "6H", "8D", "3C"]
    tablet = deal_last_round(launch, ("Ana", "Luc"), (100, 200))
    said = tablet.page_of("table").prompt.commentary
    before = said.chances
    assert before[0] > 0.6
    assert sum(before.values()) == pytest.approx(1)
    assert f"Chances of winning: Ana {chance_text(before[0])}" in tablet.page_of("table").spoken_summary()
    assert len(commentary(tablet, "meter")) == 2
    tablet.tap("stand", "hit")
    assert 0.1 < said.chances[1] < 0.9  # 19 against 20, and the dealer's 18 is not known
    assert said.chances != before
    tablet.tap("stand")
    assert not commentary(tablet, "meter")
    assert "Chances" not in tablet.page_of("table").spoken_summary()


def test_the_last_round_is_paid_from_the_last_place_up_and_the_ranks_follow(launch, server):
    server.cards += ["10S", "10H", "10C", "10D", "7S", "KH", "QC", "8D"]
    tablet = deal_last_round(launch, ("Ana", "Luc", "Mia"), (100, 200, 300))
    scene, ranks = tablet.find("felt").felt_scene, []
    scene.arranged.connect(lambda: ranks.append(tuple(seat.rank for seat in scene.current.state.seats)))
    tablet.tap("stand", "stand", "stand")
    assert list(dict.fromkeys(ranks)) == [(None, None, None), (3, 1, 1), (3, 1, 2), (3, 2, 1)]
    assert felt(tablet).sprites["lead", 0, 0, 0].centre == felt(tablet).places.seats[2].meter.center()


@pytest.mark.parametrize("size", [(640, 720), (1280, 800)])
def test_a_remark_and_the_chances_cover_nothing_and_a_move_ends_the_remark(launch, server, size):
    server.cards += [f"{rank}{suit}" for rank in ("10", "K", "Q", "J") for suit in "SHDC"]
    tablet = deal_last_round(launch, ("Ana", "Luc"), (50, 50), tuple(Rival)[:5], size=size)
    (remark,) = commentary(tablet, "remark")
    seats = felt(tablet).places.seats
    others = [card.sceneBoundingRect() for card in tablet.cards()] + [seat.plate for seat in seats]
    others.append(QRectF(tablet.page_of("table").bubble.geometry()))
    assert not any(map(remark.sceneBoundingRect().intersects, others))
    assert len(commentary(tablet, "meter")) == 7
    for seat in seats:
        assert tablet.find("felt").sceneRect().contains(seat.meter)
        assert not any(seat.meter.intersects(each.plate) for each in seats)
        assert not any(seat.meter.intersects(hand.bounds) for each in seats for hand in each.hands)
    tablet.tap("stand")
    assert not commentary(tablet, "remark")


def test_a_chance_is_never_written_as_a_certainty(qapp):
    texts = [chance_text(chance).replace("\u00a0", "") for chance in (0, 0.004, 0.3, 0.996, 1)]
    assert texts == ["<1%", "<1%", "30%", ">99%", ">99%"]


def test_the_chances_are_prepared_while_people_bet_and_after_a_restart(launch, monkeypatch):
    prepared = []
    monkeypatch.setattr(
        "blackjack_qt.viewmodels.table.commentary.prepare", lambda _table, seats: prepared.append(seats)
    )
    tablet = launch("casino", "Ana,Luc")
    tablet.tap("menu", "game_night")
    assert not prepared
    tablet.tap("start")
    assert set(prepared) == {2}
    prepared.clear()
    tablet = launch()
    wait_for(lambda: prepared, "the preparation")
    assert tablet.page == "bet"


def test_no_headline_or_badge_names_the_nights_winner_before_the_podium(launch, server):
    server.cards += ["10S", "10H", "10D", "KS", "7H", "8D"]
    tablet = deal_last_round(launch, ("Ana", "Luc"), (100, 200))
    tablet.tap("stand", "stand")
    assert felt(tablet).state.ending.headline == "Ana wins the hand"
    assert "Top of the podium" not in tablet.texts()
    tablet.tap("next_round")
    assert (tablet.page, "Top of the podium" in tablet.texts()) == ("podium", True)


def test_folded_odds_leave_their_line_in_a_narrow_window_to_the_leader(launch, server):
    tablet = start_night(launch, "Ana,Luc", size=(640, 720))
    server.cards += ["10S", "10H", "10D", "KS", "7H", "8D", "JS", "JH", "JD", "7S", "QH", "QD"]
    tablet.tap("deal")
    assert "Bets 10 to 100" in tablet.texts()
    tablet.tap("stand", "stand", "next_round", "deal")
    assert "Ahead at the deal: Ana, with 1,010 chips" in tablet.texts()


def test_nobody_can_sit_out_of_a_match(launch):
    tablet = launch("casino", "Ana,Luc")
    tablet.tap("players")
    assert tablet.ready("sit_out_0")
    tablet.tap("done", "menu", "game_night", "start", "players")
    assert tablet.ready("leave_0")
    assert not tablet.button("sit_out_0")


def test_one_person_cannot_just_watch_the_rivals_and_wins_only_the_last_hand(launch, server):
    server.cards += ["10S", "10H", "10D", "KS", "KH", "8D"]
    tablet = deal_last_round(launch, ("Ana",), (), (Rival.HARE,))
    tablet.tap("stand")
    assert felt(tablet).state.ending.headline == "You win the hand"
    tablet.tap("next_round", "rematch")
    assert tablet.ready("add_hand")
    assert not tablet.button("watch")


@pytest.mark.parametrize(
    ("first_round", "second_round"),
    [
        ("10S 10H 10D 10C 8S 8H KD 8C", "KS KH KC QS 7D 8D"),
        ("10S 10H 10D 10C KS 7H 8D 8C", "QS QH QD 7S 7D 8S"),
    ],
    ids=["it is passed", "it is left in the lead"],
)
def test_a_rival_that_has_left_the_night_says_nothing(launch, server, first_round, second_round):
    tablet = launch("casino", "Ana")
    server.cards += f"{first_round} {second_round}".split()
    tablet.tap("menu", "game_night", "rival_hare", "rival_tortoise", "start")
    tablet.tap("deal", "stand", "next_round", "players", "remove_computer", "done")
    tablet.tap("chip_50", "deal", "stand")
    remark = tablet.page_of("table").prompt.commentary.remark
    assert tablet.ready("next_round")
    assert remark is None
