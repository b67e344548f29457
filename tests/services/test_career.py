import sqlite3
from contextlib import closing
from random import Random

import pytest

from blackjack_qt.advice.position import position_in
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.venues import VENUES, Star
from blackjack_qt.services.coach.visits import report_on
from blackjack_qt.services.table import career, lobby
from blackjack_qt.services.table.computers import computer_move
from blackjack_qt.services.table.hints import hint_for
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.connection import close_database
from blackjack_qt.storage.errors import StorageError
from blackjack_qt.storage.queries import erasing, purses, tables
from blackjack_qt.storage.queries.career import career_of, note_bet_hint, star_counts
from blackjack_qt.storage.queries.matches import (
    latest_night,
    match_at,
    nights_won,
    past_nights,
    wins_by_player,
)
from blackjack_qt.storage.schema.models import StarRow
from blackjack_qt.storage.transactions import database, writing
from tests.audit import audit
from tests.hosts import Stack, begin, chips, disk_full_at, grade_all, play, reopen, sit
from tests.kills import Killer
from tests.services.test_nights import Shuffler, start, varied

FIRST, SECOND, THIRD = VENUES[:3]
BEATS_HOST = "10S QH JD KS 7H 8D stand"
LOSES_TO_HOST = "10S QH JD 7S KH 8D stand"
STANDS_ON_ELEVEN = "6S QH JD 5S KH 8D stand"
STANDS_ON_SIXTEEN = "10S 10H 9D 6S KH 9C stand"


def person(name="Ana"):
    return purses.seated_players(sit("casino", name))[0].player


def visit(player, *scripts):
    table = career.play(player, FIRST).table
    for number, script in enumerate(scripts):
        play(table, varied(script, number))
    return table


def opened(player, venue):
    """Seat a player at a venue, as if they had a star at the one before."""
    first = match_at(career.play(player, FIRST).table)
    with writing():
        StarRow.create(player=player.id, venue=max(1, venue.number - 1), star=Star.WIN, match=first.id)
    return career.play(player, venue).table


def play_by_the_chart(table, cards, hinted=False):
    live = begin(table, cards)
    list(live.advance())
    while not live.is_over:
        list(live.play(computer_move(live.now().scene), hinted))


def stars(player):
    grade_all()
    return career_of(player.id).stars_at(FIRST)


def test_stars_are_earned_with_the_last_round_and_open_the_next_venue():
    ana = person()
    table = visit(ana, *[BEATS_HOST] * 4)
    assert stars(ana) == set()
    with pytest.raises(RefusalError) as refusal:
        career.play(ana, SECOND)
    assert refusal.value.reason is Reason.VENUE_LOCKED
    play(table, BEATS_HOST)
    assert career_of(ana.id).stars_at(FIRST) == {Star.AHEAD_OF_HOST, Star.WIN}
    assert stars(ana) == set(Star)
    assert (career_of(ana.id).next_venue, career_of(ana.id).is_open(THIRD)) == (SECOND, False)
    assert career_of(person("Luc").id).next_venue == FIRST


@pytest.mark.parametrize("seed", range(3))
def test_play_by_the_chart_earns_its_star_whatever_the_cards(seed):
    ana, cards = person(), Shuffler(Random(seed))
    table = visit(ana)
    for _ in range(FIRST.rounds):
        play_by_the_chart(table, cards)
    assert Star.NO_MISTAKE in stars(ana)


def test_losing_every_hand_without_a_mistake_opens_the_next_venue():
    ana = person()
    visit(ana, *[LOSES_TO_HOST] * 5)
    assert stars(ana) == {Star.NO_MISTAKE}
    assert career_of(ana.id).is_open(SECOND)


@pytest.mark.parametrize("hint", ["move", "bet"])
def test_a_hint_forgoes_the_star_for_no_mistake(hint):
    ana = person()
    table = visit(ana, *[LOSES_TO_HOST] * 4)
    if hint == "bet":
        note_bet_hint(table)
    play_by_the_chart(table, Stack(LOSES_TO_HOST), hinted=hint == "move")
    report = report_on(match_at(table), ana)
    assert (report.stars, report.faults, report.career.next_venue) == (set(), (0, 1), FIRST)


def test_the_report_has_the_costliest_mistake_and_tells_new_stars_from_old():
    ana = person()
    table = visit(ana, STANDS_ON_SIXTEEN, STANDS_ON_ELEVEN, *[BEATS_HOST] * 3)
    report = report_on(match_at(table), ana)
    assert report.faults == (2, 0)
    verdict = report.lesson.verdict
    assert (verdict.hint.position.hand.total.points, verdict.grade.best) == (11, Move.HIT)
    again = report_on(match_at(visit(ana, *[BEATS_HOST] * 5)), ana)
    assert (again.stars, again.new_stars) == (set(Star), set(Star) - report.stars)
    assert Star.NO_MISTAKE in again.new_stars
    assert not again.lesson.is_mistake


@pytest.mark.parametrize(
    ("venue", "cards", "moves"),
    [
        (FIRST, "8S 10H 7D 8H KH AD", "hit stand"),
        (SECOND, "8S 10H 10C 7D 8H KH KC AD", "hit stand double"),
        (THIRD, "8S 10H 10C 7D 8H KH KC AD", "hit stand double split"),
    ],
)
def test_the_first_venues_offer_and_advise_only_their_moves(venue, cards, moves):
    *_, step = play(opened(person(), venue), cards)
    assert step.scene.up_card.code == "AD"
    hint = hint_for(position_in(step.scene))
    assert {*step.scene.moves} == {*hint.advice.values} == {*hint.charted} == {*map(Move, moves.split())}


def test_the_first_host_never_risks_a_bust():
    *_, end = play(visit(person()), "10S 5H 10D KS 4H 8D stand 3C")
    assert end.scene.hands[1].total.points == 12


def test_the_second_host_copies_the_dealer_while_the_other_rival_keeps_to_the_chart():
    *_, end = play(opened(person(), SECOND), "10S 10H 10C KD KS 6H 6C 6D stand 2S 5D")
    assert [hand.total.points for hand in end.scene.hands] == [20, 18, 16]


def test_a_visit_waits_through_a_game_night_another_career_and_a_restart(data_dir):
    ana, luc = person(), person("Luc")
    table = visit(ana, BEATS_HOST)
    night = start("Ana", "Luc")
    visit(luc, LOSES_TO_HOST, LOSES_TO_HOST)
    reopen(data_dir)
    assert (latest_night().table.id, latest_night().is_over) == (night.id, False)
    assert [career_of(each.id).waiting[FIRST].played for each in (ana, luc)] == [1, 2]
    back = career.play(ana, FIRST)
    assert (back.table.id, back.match.played, chips(back.table)) == (table.id, 1, [1010])
    afresh = career.play(ana, FIRST, afresh=True)
    assert (afresh.match.played, chips(afresh.table), stars(ana)) == (0, [1000], set())


def test_a_visit_is_no_game_night():
    ana = person()
    table = visit(ana, *[BEATS_HOST] * 5)
    assert (latest_night(), past_nights(10), wins_by_player(), nights_won(ana.id)) == (None, [], {}, 0)
    assert lobby.leave_match(table).table == tables.find_table("casino")


def test_nobody_can_join_a_visit():
    table = visit(person())
    for change in (lambda: lobby.seat(table, ["Ana", "Luc"]), lambda: lobby.set_computers(table, 0)):
        with pytest.raises(RefusalError) as refusal:
            change()
        assert refusal.value.reason is Reason.VENUE_SEATS
    assert len(lobby.seat(table, ["Ana"]).everyone) == 2


@pytest.mark.parametrize(
    ("options", "stays"),
    [({}, True), ({"players": "Ana"}, True), ({"players": "Luc"}, False), ({"computer_players": 1}, False)],
)
def test_a_launch_goes_back_to_the_visit_unless_it_seats_others(data_dir, options, stays):
    ana = person()
    visit(ana, BEATS_HOST)
    close_database()
    assert bool(start_up(data_dir, LaunchOptions(**options), Stack()).lobby.table.venue) is stays
    assert career_of(ana.id).waiting[FIRST].played == 1


def test_the_last_round_and_its_stars_are_saved_together(data_dir):
    ana = person()
    table = visit(ana, *[BEATS_HOST] * 4)
    with disk_full_at(data_dir, "INSERT ON stars", database.execute_sql), pytest.raises(StorageError):
        play(table, BEATS_HOST)
    reopen(data_dir)
    assert (match_at(table).is_over, stars(ana)) == (False, set())
    list(LiveRound.resume(Stack()).advance())
    assert stars(ana) == set(Star)


def test_a_reset_keeps_stars_and_hides_no_mistake(data_dir):
    ana = person()
    visit(ana, STANDS_ON_ELEVEN, *[BEATS_HOST] * 4)
    table = visit(ana, STANDS_ON_ELEVEN)
    erasing.reset_statistics(data_dir, [ana])
    visit(ana, *[BEATS_HOST] * 4)
    assert match_at(table).is_over
    assert stars(ana) == {Star.AHEAD_OF_HOST, Star.WIN}


def test_a_launch_does_not_open_on_a_result_that_has_been_erased(data_dir):
    ana = person()
    visit(ana, *[BEATS_HOST] * 5)
    erasing.reset_statistics(data_dir, [ana])
    close_database()
    assert start_up(data_dir, LaunchOptions(), Stack()).lobby.table.venue is None


def test_deleting_a_player_takes_only_their_career_and_a_backup_has_it(data_dir):
    ana, luc = person(), person("Luc")
    for player in (luc, ana):
        visit(player, *[BEATS_HOST] * 5)
    grade_all()
    visit(ana, BEATS_HOST)
    erasing.delete_player(data_dir, ana)
    close_database()
    assert start_up(data_dir, LaunchOptions(), Stack()).lobby.table.venue is None
    assert star_counts() == {luc.id: 3}
    (backup,) = data_dir.glob("backups/*before-deleting*")
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT count(*) FROM stars").fetchone() == (6,)


class VenueKiller(Killer):
    def table_options(self):
        return ()

    def scenes_to_show(self):
        return self.random.randint(2, 5)


@pytest.mark.parametrize("played", [1, FIRST.rounds - 1], ids=["early", "last round"])
def test_a_kill_in_a_venue_loses_nothing(data_dir, played):
    ana, cards = person(), Shuffler(Random(1))
    table = visit(ana)
    for _ in range(played):
        play_by_the_chart(table, cards)
    close_database()
    killer = VenueKiller(data_dir, seed=2)
    killer.kill_once()
    assert killer.tally["shown"] >= 2
    close_database()
    state = start_up(data_dir, LaunchOptions(), cards)
    assert (state.lobby.table.id, state.lobby.match.played) == (table.id, audit(data_dir).finished)
    assert len(killer.books.rounds) > played
    assert state.unfinished or state.lobby.match.played > played
