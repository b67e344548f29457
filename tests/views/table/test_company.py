"""Computer players and several spots, by touch."""

import csv
import io

from blackjack_qt.storage.export import export
from tests.audit import audit


def exported(*columns):
    output = io.StringIO()
    export.write_csv(output)
    rows = csv.DictReader(io.StringIO(output.getvalue()))
    return [" ".join(row[column] for column in columns) for row in rows]


def with_a_computer(launch, name="Ana"):
    tablet = launch("casino", name, "10")
    tablet.tap("players", "add_computer", "add_computer", "remove_computer", "done")
    return tablet


def test_a_computer_plays_by_the_chart_and_leaves_no_record(launch, server):
    server.cards += ["10H", "6C", "10S", "10D", "5D", "7C", "9H"]
    tablet = with_a_computer(launch)
    tablet.tap("deal", "stand")
    tablet.await_offer("next_round")
    felt = tablet.game.table.steps.felt
    assert (felt.ending.headline, felt.ending.why) == ("You win", "20 beats 17")
    assert [(seat.is_computer, seat.purse) for seat in felt.seats] == [(False, 10100), (True, 11000)]
    assert felt.seats[1].hands[0].doubled
    assert felt.seats[1].spoken.startswith("Ms Tortoise (computer)")
    assert sum(tablet.unseen()) == 312 - 7
    assert exported("player", "cards") == ["Ana 10H 10D"]
    assert len(tablet.game.lobby.state.known) == 1
    assert audit(tablet.data_dir).finished == 1


def test_a_lone_player_sits_out_to_watch_and_comes_back(launch, server):
    server.cards += ["10H", "10S", "9D", "7C", "10C", "10D", "8D", "9C"]
    tablet = with_a_computer(launch)
    tablet.tap("watch", "deal", "deal_again", "next_round", "come_back")
    assert audit(tablet.data_dir).finished == 2
    assert exported("player") == []
    assert tablet.ready("watch")


def test_three_spots_share_a_purse_and_survive_a_restart(launch, server):
    server.cards += ["8H", "10C", "9S", "9H", "8D", "10D", "9D", "AS", "10H", "3C"]
    tablet = launch("casino", "Ana", "10")
    tablet.tap("add_hand", "more", "add_hand", "more")
    assert not tablet.button("add_hand")
    tablet.tap("deal", "decline", "insure")
    tablet = launch()
    tablet.tap("insure", "split", "stand", "stand")
    assert "Ana (hand 2), another card?" in tablet.texts()
    tablet.tap("stand", "stand")
    tablet.await_offer("next_round")
    assert exported("hand", "bet", "profit", "insurance") == [
        "1 10 -10 0",
        "2 10 -10 0",
        "3 15 0 -7.5",
        "4 20 -20 -10",
    ]
    assert audit(tablet.data_dir).balances["casino", "Ana"] == 9425
    tablet = launch()
    tablet.tap("seat_1", "remove_hand")
    assert [spot.bet for spot in tablet.game.bets.spots] == [10, 20]


def test_spots_cannot_stake_more_than_the_purse(launch):
    tablet = launch("casino", "Ana", "400")
    tablet.tap("add_hand", "add_hand")
    assert [spot.bet for spot in tablet.game.bets.spots] == [400, 400, 200]
    tablet.tap("seat_0")
    assert not tablet.ready("more")


def test_solo_and_friends_keep_one_spot_a_player(launch):
    assert not launch("solo").button("add_hand")
    assert not launch("friends", "Ana").button("add_hand")


def test_the_tablet_is_handed_over_only_between_people(launch, server):
    server.cards += ["10H", "9C", "10C", "10S", "10D", "9D", "9H", "7C"]
    tablet = with_a_computer(launch)
    felts, steps = [], tablet.game.table.steps
    steps.released.connect(lambda: felts.append(steps.felt))
    tablet.tap("add_hand", "deal", "stand", "stand")
    tablet.await_offer("next_round")
    assert not any(felt.is_shared for felt in felts)
    assert [felt.active for felt in felts if felt.is_thinking] == [(2, 0)]
