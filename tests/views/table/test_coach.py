"""The coach, statistics, history, replay and a player's data, by touch."""

import csv
import threading

from PySide6.QtCore import Qt

from blackjack_qt.storage.queries import history
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.wording.numbers import Tone
from tests.audit import audit
from tests.tablet import wait_for

HIT_ON_NINETEEN = ["10H", "7S", "9D", "6C", "AC", "KD"]


def coached(launch, server, mode):
    server.cards += HIT_ON_NINETEEN
    tablet = launch("solo", "Ana", "10")
    tablet.tap("menu", "coach", f"coaching_0_{mode}", "back", "play", "deal")
    return tablet


def test_the_plain_game_has_no_coach_but_is_graded(launch, server):
    tablet = coached(launch, server, "off")
    tablet.tap("hit", "stand")
    assert "mistake" not in tablet.texts()
    assert tablet.button("review") is None
    tablet.tap("menu", "statistics", "report_players")
    assert "50.0\u00a0%" in tablet.texts()


def test_a_mistake_is_told_at_once_with_its_reason_and_cost(launch, server):
    tablet = coached(launch, server, "at_once")
    tablet.tap("hit")
    said = "Ana: by the chart, Hit cost 13.5 chips. Standing wins 6.4 chips on average; hitting loses 7.1."
    assert said in tablet.texts()
    tablet.tap("stand")
    assert "1 mistake, costing 13.5 chips on average." in tablet.texts()


def test_a_move_that_is_right_for_the_cards_is_said_to_be(launch, server):
    server.cards += ["10S", "9H", "2S", "KH", "4S"]
    tablet = launch("casino", "Ana", "10")
    tablet.tap("menu", "coach", "coaching_0_at_once", "back", "play", "deal", "hit", "stand")
    assert "Every decision was right. Off the chart, and right for these cards: Stand." in tablet.texts()
    tablet.tap("review", "next")
    assert (
        "Ana: Stand was off the chart, and right for these cards.\nFor the cards left: Stand"
        in tablet.texts()
    )


def test_a_close_call_is_mentioned_but_not_in_red(launch, server):
    server.cards += ["9S", "10H", "3S", "4H", "8C", "5D"]
    tablet = launch("casino", "Ana", "10")
    tablet.tap("menu", "coach", "coaching_0_at_once", "back", "play", "deal", "hit")
    (bubble,) = tablet.visible(SpeechBubble)
    assert bubble._speech[1:4] == ("Ana: Hit was a close call with Stand.", "", Tone.PLAIN)
    tablet.tap("stand")
    assert "No mistakes. A close call: Hit." in tablet.texts()


def test_a_silent_coach_speaks_at_the_end_and_its_choice_is_kept(launch, server):
    coached(launch, server, "review")
    tablet = launch()
    tablet.tap("hit")
    assert "cost" not in tablet.texts()
    tablet.tap("stand")
    assert "1 mistake" in tablet.texts()
    tablet.tap("review")
    assert (tablet.page, "Hit cost" in tablet.texts()) == ("replay", True)
    tablet.tap("back", "next_round")


def test_play_does_not_wait_for_the_coach(launch, server):
    tablet, gate = coached(launch, server, "at_once"), threading.Event()
    tablet.game.workers.advisor.run(gate.wait)
    for move in ("hit", "stand"):
        tablet.touch(wait_for(lambda move=move: tablet.ready(move)))
    tablet.await_offer("next_round")
    gate.set()


def test_a_replay_shows_the_odds_and_advice_as_they_stood(launch, server):
    server.cards += [*HIT_ON_NINETEEN, "10S", "10C", "KS", "8H"]
    tablet, stood = launch("solo", "Ana", "10"), []
    for button in ("deal", "hit", "stand"):
        tablet.tap(button)
        stood.append(tablet.unseen())
    tablet.tap("deal_again", "stand", "menu", "history", "mistakes_true")
    assert tablet.rounds() == [1]
    tablet.tap_round(1)
    assert (tablet.unseen(), "For the cards left: Stand" in tablet.texts()) == (stood[0], True)
    tablet.tap("next")
    assert (tablet.unseen(), "Ana: Stand was right." in tablet.texts()) == (stood[1], True)
    tablet.tap("next")
    assert (tablet.unseen(), tablet.ready("next").label) == (stood[2], "Done")
    tablet.tap("previous", "previous")
    assert (tablet.unseen(), tablet.ready("previous")) == (stood[0], None)
    assert audit(tablet.data_dir).balances == {("solo", "Ana"): 1200}


def test_empty_pages_say_what_will_appear(launch):
    tablet = launch()
    tablet.tap("menu", "statistics")
    for report in ("players", "progress", "mistakes", "dealer"):
        tablet.tap(f"report_{report}")
        assert "will appear here" in tablet.texts()
    tablet.tap("back", "history")
    assert "will appear here" in tablet.texts()


def test_friends_open_on_their_leaderboard(launch, server):
    server.cards += ["9S", "10S", "10H", "7S", "KS", "8H"]
    tablet = launch("friends", "Ana,Luc", "10")
    tablet.tap("deal", "stand", "stand", "menu", "statistics")
    assert "Table: Friends" in tablet.texts()
    assert tablet.texts().index("1. Luc") < tablet.texts().index("2. Ana")


def test_export_then_delete_after_a_confirmation(launch, server):
    server.cards += ["9S", "10S", "10H", "7S", "KS", "8H"]
    tablet = launch("friends", "=1+1,민지", "10")
    tablet.tap("deal", "stand", "stand", "menu", "statistics", "data", "export")
    (path,) = tablet.data_dir.glob("exports/*")
    assert str(path) in tablet.texts()
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert [(row["player"], row["profit"]) for row in rows] == [("'=1+1", "-10"), ("민지", "10")]
    tablet.tap("delete_0", "cancel")
    assert len(audit(tablet.data_dir).balances) == 2
    tablet.tap("delete_0", "erase", "continue")
    assert (tablet.page, list(audit(tablet.data_dir).balances)) == ("bet", [("friends", "민지")])


def test_deleting_the_only_player_leaves_a_game_to_play(launch):
    tablet = launch("solo", "Ana", card_server="")
    tablet.tap("menu", "statistics", "data", "delete_0", "erase", "continue", "deal")
    assert (tablet.page, "Ana" in tablet.texts()) == ("table", False)


def test_the_review_remembers_a_mistake_made_before_a_restart(launch, server):
    coached(launch, server, "review").tap("hit")
    tablet = launch()
    tablet.tap("stand")
    assert "1 mistake, costing 13.5" in tablet.texts()


def test_the_review_counts_a_move_against_a_hint_apart(launch, server):
    tablet = coached(launch, server, "review")
    tablet.tap("hint", "hit", "stand")
    assert "(Moves against a hint: 1.)" in tablet.texts()
    assert "mistake" not in tablet.texts()


def test_a_review_of_several_players_says_whose_the_mistakes_were(launch, server):
    server.cards += ["10S", "5S", "10H", "KS", "3S", "9H"]
    tablet = launch("friends", "Ana,Luc")
    tablet.tap(
        "menu", "coach", "coaching_0_review", "coaching_1_review", "back", "play", "deal", "stand", "stand"
    )
    assert "on average. Luc\u00a0×1" in tablet.texts()


def test_history_opens_at_the_newest_round_but_keeps_its_place_behind_a_replay(launch, server, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 1)
    server.cards += ["10S", "10C", "KS", "8H"] * 2
    tablet = launch()
    tablet.tap("deal", "stand", "deal_again", "stand", "menu", "history")
    wait_for(lambda: tablet.rounds() == [2, 1])
    tablet.tap_round(1)
    assert "Round 1" in tablet.texts()
    tablet.tap("back")
    assert tablet.find("rounds_list").currentIndex().row() == 1
    tablet.tap("back", "history")
    assert (tablet.rounds()[0], tablet.find("rounds_list").currentIndex().row()) == (2, -1)


def test_an_erasure_that_has_begun_cannot_be_repeated_or_cancelled(launch):
    tablet, gate = launch(), threading.Event()
    tablet.tap("menu", "statistics", "data", "reset_0")
    tablet.game.workers.play.run(gate.wait)
    tablet.touch(wait_for(lambda: tablet.ready("erase")))
    tablet.key(Qt.Key.Key_Escape)
    seen = tablet.page, tablet.button("erase"), tablet.button("cancel")
    gate.set()
    assert seen == ("prompt", None, None)
    tablet.tap("continue")
    assert tablet.page == "bet"
