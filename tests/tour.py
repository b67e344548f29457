"""A walk through every page. Tests check each stop; `python -m tests.tour DIR` photographs them."""

import argparse
import tempfile
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QApplication

from blackjack_qt.dealing.source import BUILT_IN, CardSource
from blackjack_qt.storage.settings import Language
from blackjack_qt.views import theme
from tests.card_servers import ScriptedServer
from tests.indices import seed_indices
from tests.learner import answer_hand, finish_hands
from tests.planning import keep_short
from tests.tablet import Tablet, go_offscreen, pause, wait_for

EIGHT = "Ana,Maximilienne,민지,Zoé,Luc,A&B,<b>,Noor"
SUITS = "SHDC"


def one_player(tablet, server):
    yield "bet"
    tablet.tap("show_me_how")
    yield "table-guided"
    tablet.tap("hit", "stand", "next_round")
    tablet.tap("amount", "digit_2", "digit_5")
    yield "number"
    server.cards += ["6H", "9S", "6S", "KS", "QC", "8D", "6D"]
    tablet.tap("accept", "deal")
    yield "table-pair"
    tablet.tap("split", "hint")
    yield "table-split"
    tablet.tap("values")
    yield "table-values"
    server.faults[server.requests + 1] = "500"
    tablet.tap("stand", "hit")
    yield "table-failure"
    tablet.tap("retry", "stand")
    yield "table-result"
    server.cards += ["AH", "9S", "2S", "JD", "AD", "AC", "AS", "2H", "2D", "2C", "AH", "AD", "AC", "3H"]
    tablet.tap("deal_again", *["hit"] * 10)
    yield "table-twelve-cards"
    tablet.tap("stand", "next_round", "menu", "settings", "show_count_true", "back", "play")


def eight_players(tablet, server):
    tablet.tap("table_2", "players")
    tablet.type("names", "pobi,jason,민지,Zoé,Ana,Luc,지훈,Max")
    tablet.tap(
        "done",
        "seat_1",
        "chip_10000",
        "chip_1000",
        "seat_2",
        "amount",
        "digit_1",
        *["digit_000"] * 3,
        "accept",
    )
    yield "bet-eight"
    server.cards += [
        "AH",
        "9C",
        "10D",
        "3C",
        "QH",
        "AS",
        "8S",
        "2S",
        "10S",
        "KS",
        "8H",
        "5S",
        "2D",
        "JC",
        "6C",
        "4C",
        "9D",
        "7D",
        "9H",
        "4H",
        "5D",
    ]
    tablet.tap("deal", "stand", "hit", "hit", "hit")
    yield "table-eight"
    tablet.tap(*["stand"] * 5)
    yield "table-eight-result"
    tablet.tap("next_round", "table_3", "players")
    tablet.type("names", EIGHT)
    tablet.tap("seat", "sit_out_2")
    tablet.type("names", "pobi jason")
    tablet.tap("seat")
    yield "players"
    tablet.tap("sit_out_2", "rename_0")
    yield "rename"
    tablet.tap("back", "done")


def every_seat_splits(tablet, server):
    ranks = ["2", "3", "4", "6", "7", "8", "9", "J"]
    server.cards += [rank + "S" for rank in ranks] + ["9H"] + [rank + "H" for rank in ranks] + ["AD"]
    tablet.tap("deal", "insure")
    yield "table-insurance"
    tablet.tap(*["decline"] * 7)
    for seat, rank in enumerate(ranks):
        last = ["K" + SUITS[seat % 4], "Q" + SUITS[seat % 4], "5" + SUITS[seat % 4], "10" + SUITS[seat % 4]]
        server.cards += [rank + "D", last[0], rank + "C", last[1], last[2], last[3]]
        tablet.tap("split", "split", "split", "stand", "stand")
        if rank == ranks[-1]:
            tablet.tap("hint")
            yield "table-thirty-two-hands"
        tablet.tap("stand", "stand")
    yield "table-thirty-two-results"
    tablet.tap("next_round")


def company(tablet, server):
    tablet.tap("players", *["leave_1"] * 7, "add_computer", "add_computer")
    yield "players-computers"
    tablet.tap("done", "add_hand")
    yield "bet-spots"
    server.cards += ["10H", "9C", "6C", "10C", "10S", "10D", "7D", "5D", "9D", "7C", "9H"]
    tablet.tap("deal", "stand")
    yield "table-spots"
    tablet.tap("stand")
    tablet.await_offer("next_round")
    yield "table-spots-result"
    tablet.tap("next_round", "remove_hand", "watch")
    yield "bet-watching"
    tablet.tap("come_back", "players", "remove_computer", "remove_computer")
    tablet.type("names", EIGHT)
    tablet.tap("done")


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
    tablet.tap("menu", "settings", "practice")
    tablet.game.preferences.use_source(BUILT_IN)
    tablet.tap("deal")
    yield "table-practice"


def drills(tablet, _server):
    tablet.page_of("drills").drills.chance.seed(1)
    tablet.tap("menu", "help", "lesson")
    for step in range(tablet.page_of("lesson").lesson.length):
        tablet.tap(*["next"] * bool(step), *["answer_0"] * (step % 2))
        yield f"lesson-{step + 1}"
    tablet.tap("drills")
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
    tablet.tap("back", "subject_running", "count_system_omega_ii", "drill_pairs_true")
    yield "drills-running"
    tablet.tap("start", "turn")
    yield "drill-cards"
    tablet.tap(*["turn"] * 26, "less_5")
    yield "drill-count"
    tablet.tap("answer")
    yield "drill-count-score"
    tablet.tap("back", "subject_true")
    yield "drills-true"
    tablet.tap("start")
    yield "drill-tray"
    tablet.tap("halves_3", "more_1")
    yield "drill-convert"
    tablet.tap("answer")
    yield "drill-converted"
    tablet.tap("back", "back", "back", "play")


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
    tablet.tap("back", "back", "play")


def game_night(tablet, server):
    tablet.tap("menu", "game_night", "past_nights")
    yield "past-nights-empty"
    tablet.tap("back", "rounds_5", "name_Noor", "name_A&B", "name_<b>")
    yield "game-night"
    tablet.tap("start", "chip_500", "seat_1", "chip_100", "seat_2", "chip_25")
    server.cards += ["10S", "10H", "10D", "10C", "KS", "9H", "7S", "KH", "QD", "9C", "8S", "9D"]
    server.cards += ["JS", "JH", "JD", "JC", "QS", "9S", "KD", "6H", "QH", "8H", "7H", "9C"]
    tablet.tap("deal", *["stand"] * 5, "deal_again", *["stand"] * 5)
    yield "table-night"
    tablet.tap("next_round")
    yield "bet-night-out"
    tablet.tap("tables")
    yield "game-night-paused"
    tablet.tap("end_night", "end")
    yield "podium"
    tablet.tap("done", "menu", "game_night", "past_nights")
    yield "past-nights"
    tablet.tap("back", "back", "play")


def world_tables(tablet, server):
    while wait_for(tablet.offered) != "next_round":  # split practice is still on the table
        tablet.tap("stand")
    tablet.tap("next_round")
    tablet.game.preferences.use_source(CardSource(server.address))
    server.cards[:] = ["8H", "KS", "8D", "3C", "9H", "10D", "AC"]
    tablet.tap("table_8", "players")
    while tablet.ready("leave_1"):
        tablet.tap("leave_1")
    tablet.tap("done", "deal", "split")
    yield "table-no-hole-card"
    tablet.tap("double", "stand")
    yield "table-bets-returned"
    tablet.tap("next_round", "table_5", "menu", "new_table", "surrender_when_early")
    yield "editor-early-surrender"
    server.cards += ["10H", "KD", "6D", "AS"]
    tablet.tap("save", "deal", "hint")
    yield "table-early-surrender"
    tablet.tap("surrender")
    yield "table-early-surrender-result"
    tablet.tap("next_round")


def planner(tablet, _server):
    keep_short(tablet)
    tablet.tap("table_3", "menu", "counting", "planner")
    yield "planner"
    if tablet.button("fan_true"):
        tablet.tap("fan_true")
        yield "planner-fan"
    tablet.tap("terms")
    yield "planner-terms"
    tablet.tap("back", "plan_settings")
    yield "planner-settings"
    tablet.tap("done", "comparison")
    yield "planner-comparison"
    tablet.tap("back", "back", "back", "play")


def strategy(tablet):
    tablet.tap("back", "back", "strategy", "shoe_true")
    yield "strategy"
    if tablet.button("section_pairs"):
        tablet.tap("section_pairs")
        yield "strategy-pairs"
    tablet.tap("rules")
    yield "glossary"
    tablet.tap("back")


def indices(tablet):
    seed_indices(tablet)
    tablet.tap("back", "counting", "indices")
    yield "indices"
    tablet.tap_row("plays_list", 1)
    tablet.tap("index_more")
    yield "index"
    tablet.tap("back", "removal")
    yield "removal"
    tablet.tap("back", "on_chart")
    yield "strategy-indices"
    tablet.tap("show_indices", "back", "back", "back", "strategy")


def tour(tablet, server):
    for part in (
        one_player,
        eight_players,
        every_seat_splits,
        company,
        drills,
        daily_and_badges,
        game_night,
        other_pages,
        world_tables,
        planner,
    ):
        for stop in part(tablet, server):
            pause(5)
            yield stop


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", default="1280x800,1024x600,720x1280")
    parser.add_argument("--languages", default="en,fr,ko")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    go_offscreen()
    _qt, theme.GUARD_MS = QApplication([]), 0
    for language in options.languages.split(","):
        for size in options.sizes.split(","):
            with tempfile.TemporaryDirectory() as data, ScriptedServer() as server:
                settings = {"card_server": server.address, "language": Language(language)}
                tablet = Tablet(Path(data), size=tuple(map(int, size.split("x"))), **settings)
                for number, stop in enumerate(tour(tablet, server)):
                    tablet.window.grab().save(
                        str(options.folder / f"{language}-{size}-{number:02}-{stop}.png")
                    )
                tablet.close()


if __name__ == "__main__":
    main()
