"""Today's ten, by touch."""

from datetime import date

from PySide6.QtCore import Qt

from blackjack_qt.advice.values import advise
from blackjack_qt.game.moves import Move
from blackjack_qt.storage.queries.daily import answers_on, save_answer
from blackjack_qt.training.daily import Answer, hands_of
from blackjack_qt.wording.reasons import reason

DAY = date(2027, 5, 19)


def open_daily(tablet, day=DAY):
    tablet.page_of("daily").daily.clock = lambda: day
    tablet.tap("menu", "daily")
    return tablet


def play_best(tablet, hands):
    for hand in hands:
        advice = advise(hand.position)
        tablet.tap(f"answer_{advice.best}")
        assert reason(hand.position, advice) in tablet.texts()
        tablet.tap("next")


def test_the_family_plays_the_same_ten_and_is_ranked_by_cost(launch):
    tablet, hands = open_daily(launch("casino", "Ana,Luc")), hands_of(DAY)
    values = advise(hands[0].position).values
    score = 100 - round((max(values.values()) - values[Move.SURRENDER]) * 100, 1)
    assert score < 100
    tablet.tap("start", "answer_surrender")
    assert f"That costs {100 - score:g} chips." in tablet.texts()
    tablet.tap("next")
    play_best(tablet, hands[1:])
    luc = tablet.game.lobby.people[1]
    tablet.tap(f"person_{luc.id}", "start")
    play_best(tablet, hands)
    assert f"Luc: 100\nAna: {score:g}" in tablet.texts()
    assert "Perfect! · 10 of 10 right" in tablet.texts()
    assert tablet.button(f"person_{tablet.game.lobby.people[0].id}").caption.endswith(" · 9 of 10 right")
    assert "Days played: 1" in tablet.texts()
    tablet.tap("start")
    assert (tablet.button("answer_hit"), "Right:" in tablet.texts()) == (None, True)


def test_it_resumes_after_a_restart_and_the_first_try_stands(launch):
    tablet = open_daily(launch("casino", "Ana"))
    tablet.tap("start")
    tablet.key(Qt.Key.Key_H)
    tablet = open_daily(launch())
    assert "Carry on, Ana" in tablet.texts()
    tablet.tap("start")
    assert "2 of 10" in tablet.texts()
    ana = tablet.game.lobby.people[0].id
    save_answer(ana, DAY, 0, Answer(Move.STAND, 0))
    assert [answer.move for answer in answers_on(DAY)[ana]] == [Move.HIT]


def test_a_day_played_under_a_wrong_clock_stays_within_reach(launch):
    open_daily(launch("casino", "Ana"), date(2099, 1, 5)).tap("start", "answer_hit")
    tablet = open_daily(launch())
    assert (bool(tablet.ready("day_18")), tablet.ready("day_20")) == (True, None)
    tablet.tap("later", "day_5")
    assert "Ana: 1 of 10" in tablet.texts()


def test_midnight_does_not_take_away_the_day_being_played(launch):
    tablet = open_daily(launch("casino", "Ana"))
    tablet.tap("start", "answer_hit", "next")
    tablet.page_of("daily").daily.clock = lambda: date(2027, 5, 20)
    tablet.tap("answer_hit", "back")
    assert "Ana: 2 of 10" in tablet.texts()
    tablet.tap("back", "daily")
    assert "Ana: Not yet" in tablet.texts()
