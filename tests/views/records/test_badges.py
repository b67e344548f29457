"""Badges at the table and in Your record."""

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
    assert tablet.button("record").caption == "Badges: 1 of 21"
    tablet.tap("record", "badges")
    assert "Make 50 right decisions in a row at a table, with no hint.\n11 of 50" in tablet.texts()
    ana = tablet.game.lobby.people[0]
    reset_statistics(tablet.data_dir, [ana])
    assert [each.share for each in award(ana.id)[:2]] == [1, 0]


def test_every_badge_has_an_emblem_of_its_own():
    looks = [(emblem.colour.name(), str(emblem.sign)) for emblem in map(EMBLEMS.__getitem__, Badge)]
    assert len(set(looks)) == len(Badge)
