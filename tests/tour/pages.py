"""The tour's stops away from the table."""

from datetime import date

from blackjack_qt.dealing.source import BUILT_IN
from blackjack_qt.game.side_bets import SideBet
from tests.indices import seed_cache, seed_indices
from tests.learner import answer_hand, finish_hands
from tests.planning import keep_short, keep_systems_short


def other_pages(tablet, _server):
    tablet.tap("menu")
    yield "home"
    for hub in ("learn", "counting", "record", "tables"):
        tablet.tap(hub)
        yield hub
        tablet.tap("back")
    for page in ("help", "statistics"):
        tablet.tap(page)
        yield page
        tablet.tap("back")
    tablet.tap("statistics")
    for report in ("progress", "mistakes", "dealer"):
        tablet.tap(f"report_{report}")
        yield f"statistics-{report}"
    tablet.tap("period")
    yield "pick"
    tablet.tap("pick_7", "data", "export")
    yield "data"
    tablet.tap("back", "back", "coach", "coaching_0_at_once")
    yield "coach"
    tablet.tap("back", "history")
    yield "history"
    tablet.tap_round(1)
    tablet.tap("mistake")
    yield "replay"
    yield from strategy(tablet)
    yield from indices(tablet)
    tablet.tap("back", "calculator", "card_8", "card_8", "card_10", "pile_gone", "card_5", "card_5", "card_4")
    yield "calculator"
    tablet.tap("back", "settings", "show_edge_true")
    yield "settings"
    tablet.tap("about")
    yield "about"
    tablet.tap("back", "server")
    tablet.type("address", "ftp://cards")
    tablet.tap("test")
    yield "server"
    tablet.tap("back", "backups", "back_up")
    yield "backups"
    tablet.tap("restore_0")
    yield "prompt"
    tablet.tap("cancel", "back", "back", "new_table")
    yield "editor"
    tablet.tap("double_none")
    yield "editor-refusal"
    tablet.tap("double_any", "save")
    yield "bet-custom"
    yield from pay_tables(tablet)
    tablet.tap("menu", "settings", "practice")
    tablet.game.preferences.use_source(BUILT_IN)
    tablet.tap("deal")
    yield "table-practice"


def pay_tables(tablet):
    for bet in SideBet:
        tablet.game.navigator.show_pay_table(bet)
        tablet.settle()
        yield f"pay-table-{bet}"
        tablet.tap("back")


def drills(tablet, _server):
    tablet.page_of("drills").drills.rng.seed(1)
    tablet.tap("menu", "lesson", "answer_0")
    yield "lesson-1"
    tablet.tap("next")
    yield "lesson-2"
    tablet.tap("done", "back", "drills")
    tablet.tap("table", "pick_3")
    yield "drills"
    tablet.tap("soft")
    yield "drill-hand"
    answer_hand(tablet, right=False)
    yield "drill-mistake"
    tablet.tap("next")
    finish_hands(tablet)
    tablet.tap("again")
    finish_hands(tablet)
    yield "drill-score"
    tablet.tap("back", "subject_running", "system", "count_system_omega_ii", "drill_pairs_true")
    yield "drills-running"
    tablet.tap("start", "turn")
    yield "drill-cards"
    tablet.tap(*["turn"] * 26, "less_5")
    yield "drill-count"
    tablet.tap("answer")
    yield "drill-count-score"
    tablet.tap("recount", "next", "next")
    yield "drill-recount"
    tablet.tap("back", "back", "start_shoe", *["turn"] * 4)
    yield "drill-shoe"
    tablet.tap("back", "subject_bets", "start")
    yield "drill-bet"
    drilled = tablet.page_of("drills").drills
    seed_cache(tablet.data_dir, drilled.current.drill_run.table.rules, drilled.counting.system)
    tablet.tap("back", "subject_indices", "start")
    yield "drill-index"
    tablet.tap("back", "subject_true")
    yield "drills-true"
    tablet.tap("start")
    yield "drill-tray"
    tablet.tap("halves_3", "more_1")
    yield "drill-convert"
    tablet.tap("answer")
    yield "drill-converted"
    tablet.tap("back", "back", "play")


def daily_and_badges(tablet, _server):
    tablet.page_of("daily").daily.clock = lambda: date(2027, 5, 19)
    tablet.tap("menu", "daily", "day_17", "start", "answer_hit", "back", "day_19", "start")
    yield "daily-hand"
    tablet.tap("answer_surrender")
    yield "daily-reason"
    tablet.tap("next", *["answer_hit", "next"] * 9)
    yield "daily"
    tablet.tap("back", "record", "badges")
    yield "badges"
    tablet.tap("back", "prizes")
    yield "prizes"
    tablet.tap("back", "back", "play")


def planner(tablet, _server):
    keep_short(tablet)
    tablet.tap("table_3", "menu", "counting", "planner")
    tablet.touch(tablet.find("bet_9_slider"))
    tablet.tap("hands_2")
    yield "planner-hands"
    tablet.tap("accept")
    yield "planner"
    if tablet.button("fan_true"):
        tablet.tap("fan_true")
        yield "planner-fan"
    tablet.tap("terms")
    yield "planner-terms"
    tablet.tap("back", "plan_settings")
    yield "planner-settings"
    tablet.tap("done", "best_ramp")
    yield "planner-best-ramps"
    tablet.tap("back", "comparison")
    yield "planner-comparison"
    keep_systems_short(tablet)
    tablet.tap("back", "back", "counter_settings", "system", "compare_systems")
    yield "system-comparison"
    tablet.tap("back", "back", "back", "back", "play")


def strategy(tablet):
    tablet.tap("back", "back", "strategy", "shoe_true")
    yield "strategy"
    if tablet.button("section_pairs"):
        tablet.tap("section_pairs")
        yield "strategy-pairs"
    tablet.tap("rules")
    yield "glossary"
    tablet.tap("back")


def long_hands(tablet, _server):
    tablet.tap("table_9", "menu", "strategy")
    tablet.tap("long_hands" if tablet.button("long_hands") else "section_hard_two_short")
    yield "strategy-long-hands"
    tablet.tap("back", "play")


def indices(tablet):
    seed_indices(tablet)
    tablet.tap("back", "counting", "indices")
    yield "indices"
    tablet.tap("preset")
    yield "index-presets"
    tablet.tap("pick_1")
    tablet.tap_row("plays_list", 1)
    tablet.tap("index_more")
    yield "index"
    tablet.tap("back", "removal")
    yield "removal"
    tablet.tap("back", "on_chart")
    yield "strategy-indices"
    tablet.tap("show_indices", "back", "back", "back", "strategy")
