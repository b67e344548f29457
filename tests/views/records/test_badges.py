"""Badges at the table and in Your record."""

import pytest

from blackjack_qt.storage.queries.badges import award
from blackjack_qt.storage.queries.erasing import reset_statistics
from blackjack_qt.training.badges import Badge
from blackjack_qt.views.widgets.emblems import EMBLEMS


def deal_nineteen(tablet, server, number, button):
    server.cards += [rank + "SHDC"[number % 4] for rank in ("K", "Q", "9", "8")]
    tablet.tap(button)
    tablet.await_offer("hit stand double surrender")


def test_a_badge_is_announced_once_with_a_result_and_outlives_a_reset(launch, server):
    tablet, told = launch("casino", "Ana"), []
    for number in range(1, 12):
        deal_nineteen(tablet, server, number, "deal_again" if number > 1 else "deal")
        assert "badge" not in tablet.texts()
        tablet.tap("stand")
        tablet.await_offer("next_round")
        tablet.settle()
        if "A badge for Ana: Steady hand!" in tablet.texts():
            told.append(number)
    assert told == [10]
    tablet.tap("menu")
    assert tablet.button("record").caption == "Badges: 2 of 25"
    tablet.tap("record", "badges")
    assert "Make 50 right decisions in a row at a table, with no hint.\n11 of 50" in tablet.texts()
    ana = tablet.game.lobby.people[0]
    reset_statistics(tablet.data_dir, [ana])
    assert [each.share for each in award(ana.id) if each.badge in (Badge.RUN_10, Badge.RUN_50)] == [1, 0]


@pytest.mark.parametrize(
    ("table", "cards", "moves", "firsts"),
    [
        ("casino", "KH 10S 7D 9C", "stand", set()),
        ("casino", "KH 10S 9D 9C", "stand", set()),
        ("casino", "KH 10S QD 9C", "stand", {Badge.FIRST_WIN}),
        ("casino", "KH 9S AD 9C", "", {Badge.FIRST_WIN, Badge.FIRST_BLACKJACK}),
        ("casino", "2H 10S 3D 7H 4S 5C 6C", "hit hit hit stand", {Badge.FIRST_WIN}),
        ("party", "2H 10S 3D KH 4S 5C 2C", "hit hit hit", {Badge.FIRST_WIN, Badge.FIRST_CHARLIE}),
    ],
)
def test_firsts(launch, server, table, cards, moves, firsts):
    server.cards += cards.split()
    tablet = launch(table, "Ana")
    tablet.tap("deal", *moves.split())
    tablet.await_offer("next_round")
    tablet.settle()
    assert ("for Ana: First win" in tablet.texts()) == bool(firsts)
    assert {each.badge for each in award(tablet.game.lobby.people[0].id) if each.is_earned} == firsts


def test_every_badge_has_an_emblem_of_its_own():
    looks = [(emblem.colour.name(), str(emblem.sign)) for emblem in map(EMBLEMS.__getitem__, Badge)]
    assert len(set(looks)) == len(Badge)
