"""KO, Red 7, Halves and a player's own tags, by touch."""

import pytest
from PySide6.QtTest import QTest

from blackjack_qt.counting.method import CountSettings
from blackjack_qt.counting.systems import HALVES, HI_LO, KO, RED_7, SYSTEMS, Count, Rounding
from blackjack_qt.game.cards import read_cards
from blackjack_qt.services.drills import bets, indices
from blackjack_qt.services.planner import simulating
from blackjack_qt.storage.queries.drills import DrillKey, best_seconds
from blackjack_qt.storage.queries.exams import latest_exam
from blackjack_qt.storage.queries.methods import method_of
from blackjack_qt.training.exam_report import Skill
from blackjack_qt.training.records import Drill
from blackjack_qt.viewmodels.drills import running
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.wording.planner import Figure
from tests.examinee import Examinee, seeded_exam
from tests.indices import seed_indices
from tests.planning import keep_short, keep_systems_short

ANA = 1
OWN = "-1,0.5,1,1,1,1,1,0,0,-1"


def counting(launch, system, table="casino"):
    tablet = launch(table, "Ana", show_count=True)
    tablet.game.lobby.set_count_settings(ANA, CountSettings(system))
    tablet.settle()
    return tablet


def test_own_tags_are_typed_and_outlast_a_restart_and_another_system(launch):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "counting", "counter_settings", "system")
    tablet.type("tags", "-1 0,5 1 1 1 1 1 0 0 -1")
    assert "With 6 decks, start at −12." in tablet.texts()
    tablet.tap("own_tags")
    tablet = launch()
    assert tablet.game.lobby.count_settings().system.name == OWN
    tablet.tap("menu", "counting", "counter_settings", "system", "count_system_ko")
    assert "With 6 decks, start at −20." in tablet.texts()
    assert "Rounding" not in tablet.texts()
    tablet.tap("system", "own_tags")
    assert tablet.game.lobby.count_settings().system.name == OWN


@pytest.mark.parametrize(("tags", "kept"), [(OWN, Rounding.FLOOR), ("-1 1 1 1 1 1 1 0 0 -1", Rounding.ROUND)])
def test_a_rounding_that_is_out_of_sight_never_moves_a_running_count(launch, tags, kept):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "counting", "counter_settings", "count_rounding_round", "system")
    tablet.type("tags", tags)
    tablet.tap("own_tags")
    assert "Rounding" not in tablet.texts()
    method = method_of(ANA, tablet.game.lobby.table)
    running = 2.5 if method.system.has_halves else 2
    assert (method.true_count(Count(running, 100)), method.rounding) == (2, kept)


@pytest.mark.parametrize(("first", "second"), [(HI_LO, KO), (KO, HI_LO)], ids=str)
def test_bets_and_indices_drilled_in_one_system_do_not_count_in_another(launch, monkeypatch, first, second):
    monkeypatch.setattr(bets, "CLUES", bets.CLUES[:1])
    monkeypatch.setattr(indices, "INDICES_A_DRILL", 1)
    tablet = counting(launch, first)
    seed_indices(tablet)
    tablet.tap("menu", "counting", "bet_sizing", "start")
    drills = tablet.page_of("drills").drills
    drills.current.answer(
        drills.current.drill_run._ramp.whole_bet(drills.current.drill_run.question.true_count)
    )
    tablet.tap("onward")
    tablet.tap(f"answer_{drills.current.drill_run.question.due}")
    tablet.game.navigator.go(PageId.COUNTING)
    tablet.settle()
    assert all(f"{step}, 100" in tablet.texts() for step in ("Bets", "Indices"))
    tablet.tap("counter_settings", "system", f"count_system_{second}", "back")
    assert all(f"{step}, Not tried" in tablet.texts() for step in ("Bets", "Indices"))


def test_bad_tags_are_explained_and_hi_los_are_hi_lo(launch):
    tablet = counting(launch, KO)
    tablet.tap("menu", "counting", "counter_settings", "system")
    for typed, cause in {"1 2": "not 2", "x 1 1 1 1 1 0 0 0 -1": "“x”", "1 " * 10: "all the same"}.items():
        tablet.type("tags", typed)
        assert cause in tablet.texts()
        assert not tablet.ready("own_tags")
    tablet.type("tags", "-1,1,1,1,1,1,0,0,0,-1")
    tablet.tap("own_tags")
    assert tablet.game.lobby.count_settings().system == HI_LO


@pytest.mark.parametrize(
    ("system", "shown"),
    [(KO, ("Count −17", "KO")), (RED_7, ("Count −10", "Red 7")), (HALVES, ("Count +1.5", "True +0.3"))],
    ids=str,
)
def test_the_table_counts_in_each_system(launch, server, system, shown):
    tablet = counting(launch, system)
    server.cards += ["7H", "7S", "7D", "7D"] if system != RED_7 else ["7H", "7D", "7D", "7S"]
    tablet.tap("deal")
    count = tablet.button("count")
    assert (count.label, count.caption) == shown


def test_tags_that_run_backwards_or_drift_down_are_pointed_out(launch):
    tablet = counting(launch, KO)
    tablet.tap("menu", "counting", "counter_settings", "system")
    for typed, cause in {"1 -1 -1 -1 -1 -1 0 0 0 1": "backwards", "-1 1 1 1 1 0 0 0 0 -1": "drifts"}.items():
        tablet.type("tags", typed)
        assert cause in tablet.texts()
        assert tablet.ready("own_tags")


@pytest.mark.parametrize(
    ("system", "working", "second"),
    [
        (KO, "−20 + 1 − 1 + 1 + 1 + 1 = −17", "Right. With 6 decks, start at −20."),
        (HALVES, "0 + 1.5 − 1 + 0.5 + 1 + 0.5 = +2.5", "Right. 4 divided by 2"),
    ],
    ids=["ko", "halves"],
)
def test_the_lesson_teaches_the_players_own_system(launch, system, working, second):
    tablet = counting(launch, system)
    tablet.tap("menu", "counting", "lesson", "answer_1")
    assert f"Right. Card by card: {working}." in tablet.texts()
    tablet.tap("next", "answer_0")
    assert second in tablet.texts()


def test_the_coach_speaks_of_the_running_count(launch, server):
    tablet = counting(launch, KO)
    seed_indices(tablet)
    tablet.tap("menu", "counting", "counter_settings", "graded_0_true", "back", "back", "play")
    server.cards += ["10S", "9H", "10D", "9C"]
    tablet.tap("ramp_60", "deal")
    assert "Count −20: your ramp bets 5, not 60." in tablet.texts()


def test_ko_has_no_true_count_on_its_path_or_in_its_drills(launch):
    tablet = counting(launch, KO)
    seed_indices(tablet)
    tablet.tap("menu", "counting")
    assert not tablet.ready("true_count")
    assert tablet.button("exam").accessibleName().startswith("5. ")
    tablet.tap("bet_sizing")
    assert not tablet.ready("subject_true")
    tablet.tap("start")
    drill = tablet.page_of("drills").drills.current.drill_run
    while drill.result.asked < 14:
        drill.answer(drill.bets[0])
        drill.move_on()
        assert drill.question.tray is None
    tablet.tap(f"bet_{drill.bets[0]}", *["next"] * (drill.question.true_count >= 0))
    assert "True" not in tablet.texts()
    assert "Count −" in tablet.texts() or "Count +" in tablet.texts()


@pytest.mark.parametrize(("keys", "said"), [("1.5", "Right"), ("1,", "Right"), ("1", "Off by 0.5")])
def test_halves_are_answered_to_the_half(launch, monkeypatch, keys, said):
    monkeypatch.setattr(running, "cards_to_count", lambda _rng: read_cards("5H"))
    tablet = counting(launch, HALVES)
    tablet.tap("menu", "counting", "running_count", "start", "turn", "turn", "more_half")
    assert tablet.page_of("drills").drills.current.entry.value == 0.5
    QTest.keyClicks(tablet.page_of("drill"), keys)
    tablet.tap("answer")
    assert said in tablet.texts()
    assert said == "Right" or tablet.page_of("drills").drills.score.series.figure == "0.5"
    assert (best_seconds(DrillKey(ANA, Drill.RUNNING, "halves 1")) is not None) == (said == "Right")


@pytest.mark.parametrize("system", [KO, pytest.param(RED_7, marks=pytest.mark.slow)], ids=str)
def test_a_flawless_counter_passes_at_no_cost_with_no_deck_estimate(launch, system):
    tablet = counting(launch, system, "double-deck")
    seed_indices(tablet)
    tablet.app.pages.exam_report.rounds = 200_000
    examinee = Examinee(misjudges_by=40)
    sitting = examinee.sit(seeded_exam(tablet.game.lobby.table, 3), until_check=True)
    tablet.tap("menu", "counting", "exam", "next_round")
    entry = tablet.app.pages.exam.entry
    entry.step(examinee.check(sitting).running - entry.value)
    tablet.tap("answer")
    assert "Your bet?" in tablet.texts()
    examinee.sit(latest_exam(ANA, finished=False))
    tablet.tap("back", "exam")
    review = tablet.page_of("exam_report").report.review
    assert review.report.score == (1, True)
    assert review.report.asked[Skill.DECKS] == 0
    assert not any(review.worth.played.costs.values())
    assert "Deck estimate" not in tablet.texts()
    assert "Alone at the table." in tablet.texts()


@pytest.mark.slow
def test_every_system_is_priced_with_the_players_bets(launch):
    tablet = counting(launch, KO)
    keep_systems_short(tablet)
    keep_short(tablet)
    tablet.tap("menu", "counting", "counter_settings", "system", "compare_systems")
    rows = tablet.page_of("system_comparison").comparison.rows
    assert [row.name.amount for row in rows[:2]] == ["KO", "Hi-Lo"]
    assert len({row.figures[0].amount for row in rows}) == len(SYSTEMS)


@pytest.mark.slow
def test_a_system_has_no_figures_to_compare_until_it_has_its_indices(launch, monkeypatch):
    tablet = counting(launch, KO)
    keep_short(tablet)
    monkeypatch.setattr(simulating, "table_indices", lambda *_: iter(()))
    tablet.tap("menu", "counting", "counter_settings", "system", "compare_systems")
    own, *others = tablet.page_of("system_comparison").comparison.rows
    assert own.name.detail.startswith("Best SCORE")
    assert {(row.name.detail, row.figures[0]) for row in others} == {("Simulating…", Figure())}


def test_the_planner_gives_kos_key_count(launch):
    tablet = counting(launch, KO)
    seed_indices(tablet)
    planner = keep_short(tablet)
    tablet.tap("menu", "counting", "planner")
    assert planner.system_note in ("Key count −5", "Key count −4", "Key count −3")
