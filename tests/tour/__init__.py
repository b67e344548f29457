"""A walk through every page. Tests check each stop."""

from tests.tablet import pause
from tests.tour.career import career
from tests.tour.counter import counter, exam
from tests.tour.pages import daily_and_badges, drills, long_hands, other_pages, planner
from tests.tour.playing import (
    company,
    eight_players,
    every_seat_splits,
    game_night,
    last_round,
    one_player,
    side_bets,
    world_tables,
)


def tour(tablet, server):
    for part in (
        one_player,
        eight_players,
        every_seat_splits,
        company,
        drills,
        daily_and_badges,
        game_night,
        last_round,
        other_pages,
        world_tables,
        side_bets,
        long_hands,
        planner,
        counter,
        exam,
        career,
    ):
        for stop in part(tablet, server):
            pause(5)
            yield stop
