"""What each released version stored still opens, whole. `released/N` is a data folder of version N."""

import csv
import io
import json
import shutil
import sqlite3
from argparse import Namespace
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from threading import Thread

import pytest
from PySide6.QtWidgets import QApplication, QSplashScreen

from blackjack_qt.cli.rules import chosen_rules
from blackjack_qt.counting.method import IndexChoices, Ranking
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import HI_LO, KO, ZEN, Rounding
from blackjack_qt.dealing.source import BUILT_IN
from blackjack_qt.game.bets import read_side_stakes
from blackjack_qt.game.faces import PEOPLE
from blackjack_qt.game.moves import Move
from blackjack_qt.game.rivals import RIVAL_NAMES, Rival
from blackjack_qt.game.rules import PARTY, VEGAS
from blackjack_qt.game.tables import PARTY_TABLE, WORLD_TABLES
from blackjack_qt.services.drills.progress import method_variant
from blackjack_qt.services.exam.live_exam import LiveExam
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.storage import files
from blackjack_qt.storage.connection import close_database, open_database, restore
from blackjack_qt.storage.export.export import write_csv
from blackjack_qt.storage.queries.drills import latest_results
from blackjack_qt.storage.queries.exams import latest_exam, latest_score, results
from blackjack_qt.storage.queries.matches import latest_night
from blackjack_qt.storage.queries.methods import IndexSetKey, read_choices, read_plan
from blackjack_qt.storage.queries.purses import list_players, seated_players
from blackjack_qt.storage.queries.rounds import unfinished_round
from blackjack_qt.storage.queries.tables import find_table, list_tables, retire_table
from blackjack_qt.storage.schema import migrations
from blackjack_qt.storage.settings import load_settings
from blackjack_qt.storage.transactions import database, writing
from blackjack_qt.training.records import Drill
from tests.audit import audit
from tests.hosts import Stack, query, sql
from tests.indices import seed_cache
from tests.tablet import wait_for

RELEASED = Path(__file__).with_name("released")
ADDED_TABLES = {2: WORLD_TABLES, 4: [PARTY_TABLE]}
LAYOUT = """
    SELECT tbl_name, part.name, part.type, "notnull", pk
    FROM sqlite_master, pragma_table_info(tbl_name) AS part
    UNION SELECT tbl_name, name, type, 0, 0 FROM sqlite_master ORDER BY 1, 2"""


@pytest.fixture(params=sorted(int(path.name) for path in RELEASED.iterdir()))
def folder(request, tmp_path):
    folder = shutil.copytree(RELEASED / str(request.param), tmp_path / "data")
    for dump in folder.glob("*.sql"):
        with closing(sqlite3.connect(dump.with_suffix(".sqlite3"))) as database:
            database.executescript(dump.read_text("utf-8"))
    yield folder
    close_database()


def rows_in(folder):
    names = query(folder, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: len(query(folder, f"SELECT * FROM {name}")) for (name,) in names}


def test_it_opens_with_every_row_hand_and_setting(folder):
    before, exported = rows_in(folder), io.StringIO()
    assert all(before.values())
    ((version,),) = query(folder, "PRAGMA user_version")
    before["tables"] += sum(len(names) for since, names in ADDED_TABLES.items() if version < since)
    open_database(folder)
    assert before.items() <= rows_in(folder).items()
    write_csv(exported)
    then = list(csv.reader((folder / "export.csv").read_text("utf-8").splitlines()))
    assert [row[: len(then[0])] for row in csv.reader(exported.getvalue().splitlines())] == then
    assert audit(folder).balances["casino", "Zoé"] == 9700
    saved, kept = json.loads((folder / files.SETTINGS).read_bytes()), asdict(load_settings(folder))
    if version < 4:
        ((kept["count_system"], kept["count_rounding"]),) = count_settings_in(folder)
    assert saved.items() <= kept.items()


@pytest.mark.parametrize("folder", [4], indirect=True)
def test_its_career_side_bets_and_counting_systems_are_whole(folder):
    open_database(folder)
    counter = next(player for player in list_players() if player.name == "민지")
    saved = latest_exam(counter.id, finished=False)
    seed_cache(folder, saved.table.rules, KO)
    exam = LiveExam(saved)
    assert (len(exam.rounds), exam.saved.method.system) == (3, KO)
    assert read_plan(counter.id, find_table("casino")).whole_bets[-1] == Bet(40, 2)
    assert sorted(count_settings_in(folder)) == [("ko", "floor"), ("zen", "truncate")]
    assert (latest_night().played, latest_night().table.rules.max_bet) == (2, 150)
    assert unfinished_round().opening.seats[0].side_stakes == read_side_stakes("perfect_pairs=2,21+3=3")
    assert len(query(folder, "SELECT * FROM stars")) == 3


@pytest.mark.parametrize("folder", [2, 3], indirect=True)
@pytest.mark.parametrize(("below_zero", "others"), [(20, 0), (0, 1)])
def test_its_ramp_bets_as_before_at_every_count(folder, below_zero, others):
    sql(folder, f"UPDATE plans SET bets = '{below_zero} 10 10 56 114 120 120 120'")
    open_database(folder)
    plan = read_plan(1, next(table for table in list_tables() if table.id == 8))
    assert plan.bets == (*[below_zero] * 3, 10, 10, 56, 114, 120, 120, 120)
    assert (plan.ramp(ZEN, 6).bet(-1), plan.ramp(ZEN, 6).bet(0), plan.leave_at(ZEN, 6)) == (
        below_zero,
        10,
        None,
    )
    assert (plan.bankroll, plan.rounds_an_hour, plan.others) == (10_000, 80, others)


@pytest.mark.parametrize("folder", [1], indirect=True)
def test_its_rounds_get_the_later_columns_of_the_export(folder):
    open_database(folder)
    write_csv(exported := io.StringIO())
    assert [line.split(",", 13)[-1] for line in exported.getvalue().splitlines()] == [
        "shoe,cards_unseen,running_count,true_count,spot,opening_bet,moves,mistakes_cost,side_bets",
        "1,312,0,0.00,1,20,insure split double,1.176275,0",
        "1,312,0,0.00,1,20,stand,0,0",
        "1,312,0,0.00,1,20,decline surrender,0,0",
        "2,52,0,0.00,1,10,,0,0",
        "2,52,0,0.00,1,10,stand,1.013503,0",
    ]


@pytest.mark.parametrize("folder", [3], indirect=True)
def test_its_counters_tests_and_methods_are_whole(folder):
    open_database(folder)
    ((player,),) = query(folder, "SELECT DISTINCT player_id FROM exams")
    marked, begun = (LiveExam(latest_exam(player, finished=each)) for each in (True, False))
    assert (marked.is_over, len(begun.rounds)) == (True, 5)
    assert begun.saved.method == unfinished_round().methods[begun.saved.player]
    assert begun.saved.method.rounding is Rounding.TRUNCATE


@pytest.mark.parametrize("folder", [3], indirect=True)
def test_its_pass_stays_in_the_history_but_does_not_count(folder):
    sql(folder, "UPDATE exams SET passed = 1 WHERE share NOT NULL")
    open_database(folder)
    ((player,),) = query(folder, "SELECT DISTINCT player_id FROM exams")
    (old,) = results(player)
    assert (old.score.passed, latest_score(player, old.table, old.system)) == (True, None)


@pytest.mark.parametrize("folder", [2, 3], indirect=True)
def test_its_number_of_indices_is_still_that_many_of_the_best_at_flat_bets(folder):
    open_database(folder)
    choices = read_choices(IndexSetKey(1, 8, ZEN))
    assert choices == IndexChoices(book=choices.book).most_valuable(6, Ranking.FLAT)


@pytest.mark.parametrize("folder", [2, 3], indirect=True)
def test_its_night_under_way_keeps_its_limits(folder):
    sql(folder, "PRAGMA foreign_keys = ON; DELETE FROM rounds WHERE played_at IS NULL")
    sql(folder, "UPDATE nights SET ended = 0, rounds = 7; UPDATE entrants SET rank = NULL, won = 0")
    open_database(folder)
    table = latest_night().table
    assert (table.rules.min_bet, table.rules.max_bet) == (25, 2000)
    player = seated_players(table)[0].player
    for bet in (2000, 25):
        live = LiveRound.begin(table, {player: bet}, BUILT_IN, Stack("10S 10H KS 8H 9S 9H 9D 9C"))
        assert list(live.advance())[-1].scene.seats[0].bet == 10 * bet
        while live.now().scene.moves:
            list(live.play(Move.STAND))
        assert (latest_night().table, latest_night().has_risen) == (table, False)
    assert latest_night().is_over


def count_settings_in(folder):
    return query(folder, "SELECT DISTINCT count_system, count_rounding FROM players WHERE kind = 'person'")


@pytest.mark.parametrize("folder", [1, 2, 3], indirect=True)
@pytest.mark.parametrize(("system", "kept"), [("omega_ii", "omega_ii"), ("abacus", "hi_lo"), ([], "hi_lo")])
def test_its_players_count_as_the_settings_file_said(folder, system, kept):
    (folder / files.SETTINGS).write_text(json.dumps({"count_system": system, "count_rounding": "round"}))
    open_database(folder)
    assert count_settings_in(folder) == [(kept, "round")]


@pytest.mark.parametrize("folder", [3], indirect=True)
@pytest.mark.parametrize("lost", ["DELETE FROM exams", "UPDATE seats SET method = 'damaged'"])
def test_restored_on_a_new_tablet_its_players_count_as_they_were_last_graded(folder, tmp_path, lost):
    sql(folder, lost)
    open_database(tmp_path / "new")
    (tmp_path / "new" / files.SETTINGS).write_text(json.dumps({"count_system": "hi_lo"}))
    restore(tmp_path / "new", folder / files.DATABASE)
    assert count_settings_in(tmp_path / "new") == [("zen", "truncate")]


@pytest.mark.parametrize("folder", [3], indirect=True)
@pytest.mark.parametrize(("is_restored", "system"), [(False, HI_LO), (False, ZEN), (True, ZEN)])
def test_its_bet_and_index_drills_count_for_the_players_system(folder, tmp_path, is_restored, system):
    for number, drill in enumerate((Drill.BETS, Drill.INDICES), start=10):
        sql(folder, f"INSERT INTO drills VALUES ({number}, 1, '{drill}', '8', 15, 15, 0, NULL, '2026-12-25')")
    in_use = tmp_path / "new" if is_restored else folder
    in_use.mkdir(exist_ok=True)
    (in_use / files.SETTINGS).write_text(
        json.dumps({"count_system": "omega_ii" if is_restored else system.name})
    )
    open_database(in_use)
    if is_restored:
        restore(in_use, folder / files.DATABASE)
    for drill in (Drill.BETS, Drill.INDICES):
        assert len(latest_results(1, drill, [method_variant(8, system)], 3)) == 1


@pytest.mark.parametrize("folder", [1], indirect=True)
def test_no_other_thread_writes_between_its_restore_and_its_upgrade(folder, tmp_path, monkeypatch):
    open_database(tmp_path / "new")
    upgrade, versions = migrations.upgrade, []

    def save():
        with writing():
            versions.append(database.user_version)
        close_database()

    def upgrade_beside_a_writer(version):
        writer.start()
        writer.join(0.3)
        upgrade(version)

    writer = Thread(target=save)
    monkeypatch.setattr(migrations, "upgrade", upgrade_beside_a_writer)
    restore(tmp_path / "new", folder / files.DATABASE)
    writer.join()
    assert versions == [migrations.latest_version()]


def test_it_ends_up_with_the_schema_of_a_new_database(folder, tmp_path):
    for each in (folder, tmp_path / "new"):
        open_database(each)
        close_database()
    assert query(folder, LAYOUT) == query(tmp_path / "new", LAYOUT)


def test_its_round_can_be_finished_from_the_same_shoe(folder, launch):
    seed_cache(folder, VEGAS, ZEN)
    shoes, tablet = rows_in(folder)["shoes"], launch(card_server="")
    while wait_for(tablet.offered) != "next_round":
        tablet.tap("stand")
    tablet.await_offer("next_round")
    assert (audit(folder).unfinished, rows_in(folder)["shoes"]) == (None, shoes)


@pytest.mark.parametrize("folder", [1], indirect=True)
@pytest.mark.parametrize("retired", [False, True])
def test_a_custom_table_keeps_a_name_that_a_built_in_one_came_to_have(folder, retired):
    sql(folder, f"UPDATE tables SET name = 'Vegas', key = 'vegas', retired = {retired} WHERE id = 5")
    rules = chosen_rules(Namespace(table="vegas", rule=[], data_dir=folder))
    found = find_table("vegas")
    assert (found.custom, rules, rules == VEGAS) == (not retired, found.rules, retired)
    assert {table.standard_name for table in list_tables()} >= set(WORLD_TABLES)
    retire_table(found)
    assert find_table("vegas").rules == VEGAS


@pytest.mark.parametrize("folder", [1], indirect=True)
def test_a_custom_table_called_party_keeps_its_name(folder):
    sql(folder, "UPDATE tables SET name = 'Party', key = 'party' WHERE id = 5")
    open_database(folder)
    assert (find_table("party").custom, find_table("party").name) == (True, "Party")
    assert find_table("party (built-in table)").rules == PARTY


def test_a_splash_screen_shows_during_an_upgrade_and_only_then(folder, launch, monkeypatch):
    def splashes():
        return [
            each
            for each in QApplication.topLevelWidgets()
            if isinstance(each, QSplashScreen) and each.isVisible()
        ]

    ((version,),), upgrade, shown = query(folder, "PRAGMA user_version"), migrations.upgrade, []
    monkeypatch.setattr(migrations, "upgrade", lambda start: (shown.extend(splashes()), upgrade(start)))
    launch(card_server="")
    assert (len(shown), splashes()) == (version < migrations.latest_version(), [])


@pytest.mark.parametrize("folder", [1, 2, 3], indirect=True)
def test_people_keep_their_colours_and_everyone_gets_a_different_face(folder):
    open_database(folder)
    people = query(folder, "SELECT id, face, colour FROM players WHERE kind = 'person' ORDER BY id")
    assert len(people) > 1
    assert [face for _, face, _ in people] == list(PEOPLE[: len(people)])
    assert all(colour == (player - 1) % 8 for player, _, colour in people)
    computers = query(folder, "SELECT face, name FROM players WHERE kind = 'computer' ORDER BY key")
    assert computers == [(rival, RIVAL_NAMES[rival]) for rival in Rival][: len(computers)]
