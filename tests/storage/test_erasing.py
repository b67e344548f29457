import shutil

import pytest

from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.rivals import Rival
from blackjack_qt.services.coach import coaching
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.storage.backups import backups
from blackjack_qt.storage.connection import restore
from blackjack_qt.storage.errors import StorageError
from blackjack_qt.storage.export.export import export_to
from blackjack_qt.storage.queries import badges, erasing, history, matches, purses, statistics
from blackjack_qt.storage.queries.statistics import Scope
from blackjack_qt.storage.transactions import database
from blackjack_qt.training.badges import Badge
from tests.audit import audit
from tests.hosts import WIN, chips, grade_all, play, query, sit, sql


@pytest.fixture
def ana(data_dir):
    play(sit("solo", "Ana"), WIN)
    play(sit("friends", "Ana", "Luc"), "10S 9S 10H KS 7S 8H stand stand")
    grade_all()
    return purses.list_players()[0]


def names():
    return [name for name, _ in statistics.leaderboard(Scope())]


def test_deleting_a_player_keeps_what_others_played(data_dir, ana):
    erasing.delete_player(data_dir, ana)
    assert names() == ["Luc"]
    assert list(audit(data_dir).rounds) == [2]
    assert [seat.name for seat in coaching.replay(2)[0].scenes[0].seats] == ["?", "Luc"]
    list(export_to(data_dir / "all.csv"))
    assert [line.split(",")[3] for line in (data_dir / "all.csv").read_text().splitlines()] == [
        "player",
        "Luc",
    ]
    assert query(data_dir, "SELECT player_id FROM decisions") == [(2,)]


def test_a_reset_keeps_the_purse_and_can_be_undone(data_dir, ana):
    erasing.reset_statistics(data_dir, [ana])
    assert (names(), chips(sit("solo")), chips(sit("friends"))) == (["Luc"], [110], [0, -10])
    audit(data_dir)
    restore(data_dir, backups.list_backups(data_dir)[0].path)
    assert names() == ["Ana", "Luc"]


def test_resetting_everyone_leaves_no_figure(data_dir, ana):
    erasing.reset_statistics(data_dir, list(purses.list_players()))
    assert (names(), sum(statistics.cards_dealt(Scope())[0])) == ([], 0)
    play(sit("solo"), WIN)
    assert list(audit(data_dir).rounds) == [3]


def play_a_casino_night():
    """Ana beats Luc in its only round."""
    casino = sit("casino", "Guest")
    night = lobby.enter(matches.create_match(casino, 1, casino), ["Ana", "Luc"]).table
    play(night, "10S 9S 10H KS 7S 8H stand stand")
    grade_all()
    return {player.name: player for player in purses.list_players()}


def records_of(player):
    scope = Scope(player=player.id)
    return (
        statistics.cards_dealt(scope),
        dict(statistics.leaderboard(Scope()))[player.name],
        matches.nights_won(player.id),
        [entry.id for entry in history.page(history.HistoryFilter(player.id))[0]],
    )


@pytest.mark.parametrize(("erased", "other"), [("Guest", "Ana"), ("Luc", "Ana"), ("Ana", "Luc")])
def test_erasing_one_player_changes_no_record_of_another(data_dir, erased, other):
    players = play_a_casino_night()
    before = records_of(players[other])
    assert sum(before[0][0]) == 6
    erasing.reset_statistics(data_dir, [players[erased]])
    assert records_of(players[other]) == before
    erasing.delete_player(data_dir, players[erased])
    assert records_of(players[other]) == before


def test_a_reset_keeps_a_badge_that_has_not_been_shown_yet(data_dir):
    winner = play_a_casino_night()["Ana"]
    erasing.reset_statistics(data_dir, [winner])
    assert badges.unannounced(winner.id) == [Badge.FIRST_WIN, Badge.NIGHT_WON]


@pytest.mark.parametrize("deletes", [False, True])
def test_a_night_against_rivals_goes_with_its_last_person(data_dir, deletes):
    plan = nights.NightPlan(sit("casino"), ("Ana", "Luc"), rounds=1, rivals=(Rival.BEAR,))
    play(nights.start(plan).table, "10S 9S 10D 10H KS 7S KD 8H stand stand")
    people = {player.name: player for player in purses.list_players()}
    erasing.reset_statistics(data_dir, [people["Luc"]])
    assert len(matches.past_nights(9)) == 1
    if deletes:
        erasing.delete_player(data_dir, people["Ana"])
    else:
        erasing.reset_statistics(data_dir, [people["Ana"]])
    assert matches.past_nights(9) == []


def test_a_deleted_guests_name_is_in_no_byte_of_the_database(data_dir):
    erasing.delete_player(data_dir, play_a_casino_night()["Guest"])
    stored = b"".join(path.read_bytes() for path in data_dir.glob("blackjack.sqlite3*")).lower()
    assert (b"luc" in stored, b"guest" in stored) == (True, False)


def test_nothing_is_erased_during_a_round(data_dir, ana):
    play(sit("solo"), "10S 10H 7S 9H")
    with pytest.raises(RefusalError):
        erasing.delete_player(data_dir, ana)
    assert names() == ["Ana", "Luc"]


def test_nothing_is_erased_without_a_backup(data_dir, ana):
    (data_dir / "backups").write_text("a file in the folder's place")
    with pytest.raises(StorageError):
        erasing.delete_player(data_dir, ana)
    assert names() == ["Ana", "Luc"]


def test_erasing_gives_the_space_back(data_dir, ana):
    sql(data_dir, "UPDATE rounds SET rules = rules || printf('%3000000s', '') WHERE id = 1")
    erasing.delete_player(data_dir, ana)
    assert sum(path.stat().st_size for path in data_dir.glob("blackjack.sqlite3*")) < 500_000
    assert database.pragma("foreign_keys") == 1


def test_a_kill_at_any_step_leaves_all_or_nothing(data_dir, ana, tmp_path, monkeypatch):
    monkeypatch.setattr(erasing, "ROUNDS_A_STEP", 1)
    seen = []

    def copy_as_a_kill_would_leave_it(stage, share):
        copy = shutil.copytree(data_dir, tmp_path / str(len(seen)), ignore=shutil.ignore_patterns("*-shm"))
        seen.append((stage.name, share, list(audit(copy).rounds)))

    erasing.delete_player(data_dir, ana, copy_as_a_kill_would_leave_it)
    assert seen == [
        ("BACKING_UP", None, [1, 2]),
        *(("ERASING", share, [1, 2]) for share in (0, 0.5, 1)),
        ("COMPACTING", None, [2]),
    ]
