"""The tour's stops as a counter."""

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.storage.queries.exams import latest_exam
from blackjack_qt.training.records import Drill
from tests.counter import FIFTEEN, RICH, become_counter, practise, use_shoe
from tests.examinee import Examinee, seeded_exam


def counter(tablet, server):
    tablet.game.preferences.change(show_edge=False)
    for player in tablet.game.lobby.known_names:
        tablet.game.lobby.set_count_settings(player, CountSettings())
    tablet.tap("players")
    while tablet.ready("leave_1"):
        tablet.tap("leave_1")
    tablet.tap("done")
    while tablet.ready("remove_hand"):
        tablet.tap("remove_hand")
    become_counter(tablet)
    practise(tablet, Drill.TRUE, "", (17, 20), (19, 20))
    tablet.tap("menu", "counting")
    yield "path"
    tablet.tap("counter_settings")
    yield "counter-settings"
    tablet.tap("system")
    yield "counting-system"
    tablet.tap("count_system_red_7")
    yield "counter-settings-red-7"
    tablet.tap("system", "count_system_hi_lo", "back", "back", "coach")
    yield "coach-counter"
    tablet.tap("back", "play")
    use_shoe(tablet, RICH)
    yield "bet-ramp"
    server.cards[:] = [*FIFTEEN, "2D"]
    tablet.tap("ramp_5", "deal")
    yield "table-wrong-bet"
    tablet.tap("hit", "hit")
    yield "table-missed-index"
    tablet.tap("stand")
    yield "table-counter-result"
    tablet.tap("next_round", "menu", "statistics", "report_progress")
    yield "statistics-counting"
    tablet.tap("back", "play")


def exam(tablet, _server):
    tablet.app.pages.exam_report.rounds = 1
    saved, examinee = seeded_exam(tablet.game.lobby.table, 2), Examinee(misses={40: 1}, bets={3: 60})
    tablet.tap("menu", "counting", "exam")
    yield "exam-bet"
    tablet.tap("bet_5")
    yield "exam-round"
    tablet.tap("back")
    saved = examinee.sit(latest_exam(saved.player.id, finished=False), until_check=True).saved
    tablet.tap("exam", "next_round", "answer")
    yield "exam-decks"
    examinee.sit(saved)
    tablet.tap("back", "exam")
    yield "exam-report"
    tablet.tap("back", "counter_settings", "graded_0_false")  # or each later table would derive its indices
    tablet.tap("back", "back", "play")
