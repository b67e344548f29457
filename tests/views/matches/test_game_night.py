from dataclasses import replace

import pytest

from blackjack_qt.game.rules import FRIENDS
from blackjack_qt.services.table import lobby
from blackjack_qt.storage.settings import save_settings
from blackjack_qt.views.widgets.chips import ChipButton
from tests.audit import audit
from tests.hosts import query, sql
from tests.monkey import Monkey
from tests.processes import read_until, running
from tests.tablet import wait_for

SUITS = "SHDC"
FIRST_CHIPS = [5, 10, 25, 50, 100]


def first_seat_wins(server, number=0):
    one, two, three = (SUITS[(number + step) % 4] for step in range(3))
    server.cards += [f"10{one}", f"10{two}", f"10{three}", f"K{one}", f"7{two}", f"8{three}"]


def plates(tablet):
    return [(seat.name, seat.rank) for seat in tablet.game.bets.felt(None).seats]


def test_a_whole_night_by_touch_and_its_rematch(launch, server):
    tablet = launch("friends", "Ana,Luc")
    tablet.tap("menu", "game_night", "rounds_5", "start")
    for number in range(5):
        assert ("Last round!" if number == 4 else f"Round {number + 1} of 5") in tablet.texts()
        first_seat_wins(server, number)
        tablet.tap(*["lock_bet"] * (2 if number == 4 else 0), "deal", "stand", "stand")
        assert bool(tablet.button("deal_again")) == (number == 0)
        tablet.tap("next_round")
        if number == 0:
            assert plates(tablet) == [("Ana", 1), ("Luc", 2)]
    assert tablet.page == "podium"
    wait_for(lambda: "every move right" in tablet.texts(), "the awards")
    assert "Ana wins the night" in tablet.texts()
    assert "#1 Ana 1,040 chips, #2 Luc 960 chips" in tablet.texts()
    assert "Ana won 50 with 20" in tablet.texts()

    tablet.tap("rematch")
    assert "Round 1 of 5" in tablet.texts()
    assert plates(tablet) == [("Ana", None), ("Luc", None)]
    tablet.tap("menu", "game_night", "past_nights")
    (night,) = tablet.cells("nights_list")
    assert night.startswith("Ana wins the night. Casino · ")
    assert night.endswith("5 rounds. #1 Ana 1,040 chips, #2 Luc 960 chips")
    tablet.tap_row("nights_list", 0)
    assert tablet.page == "podium"
    assert "Ana wins the night" in tablet.texts()
    assert not tablet.button("rematch")
    audit(tablet.data_dir)


def test_a_night_is_paused_resumed_and_ended_early(launch, server):
    tablet = launch("friends", "Ana,Luc")
    first_seat_wins(server)
    tablet.tap("menu", "game_night", "start", "deal", "stand", "stand", "next_round")
    tablet.tap("menu", "tables", "table_1", "menu")
    assert tablet.button("game_night").caption == "Paused · Round 2 of 10"
    tablet.tap("statistics", "back", "game_night", "resume", "menu", "statistics", "back", "drills", "back")
    tablet.tap("game_night", "end_night", "end")
    assert "Ana wins the night" in tablet.texts()
    tablet = launch()
    assert tablet.page == "podium"
    tablet.tap("done")
    assert (tablet.page, tablet.game.lobby.table.name) == ("home", "friends")


def test_a_night_is_paused_during_a_visit_to_a_venue(launch):
    tablet = launch("friends", "Ana,Luc")
    tablet.tap("menu", "game_night", "start", "menu")
    assert tablet.button("game_night").caption == "Round 1 of 10"
    tablet.tap("career", "play_venue", "skip_lesson", "menu")
    assert tablet.button("game_night").caption == "Paused · Round 1 of 10"


def test_a_plan_outlasts_a_look_at_the_past_nights(launch):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "game_night", "rounds_5", "rival_bear")
    tablet.type("new_name", "Bo")
    tablet.tap("add", "past_nights", "first_night", "start")
    assert [name for name, _ in plates(tablet)] == ["Ana", "Bo", "Mr Bear"]
    assert "Round 1 of 5" in tablet.texts()


def chips_on_offer(tablet):
    return [chip.amount for chip in tablet.visible(ChipButton)]


def test_a_rise_is_announced_and_a_player_with_nothing_plays_on(launch, server):
    tablet = launch("friends", "Ana,Luc")
    tablet.tap("menu", "game_night", "rounds_5", "start", "seat_1", "amount", "digit_5", "digit_0", "digit_0")
    tablet.tap("accept")
    assert ([spot.bet for spot in tablet.game.bets.spots], chips_on_offer(tablet)) == ([10, 100], FIRST_CHIPS)
    sql(tablet.data_dir, "UPDATE purses SET balance = 1000 WHERE player_id = 2")
    first_seat_wins(server)
    tablet.tap("deal", "stand", "stand")
    assert not tablet.button("deal_again")
    tablet.tap("next_round")
    assert "A lifeline brings Luc up to 10." in tablet.texts()
    assert not tablet.button("top_up")
    first_seat_wins(server, 1)
    tablet.tap("deal", "stand", "stand")
    assert tablet.button("next_round").label == "The stakes rise"
    tablet.tap("next_round", "chip_5")
    assert "Bets are now 20 to 150." in tablet.texts()
    assert "lifeline" not in tablet.texts()
    assert (tablet.game.bets.bet, chips_on_offer(tablet)) == (20, [5, 20, 50, 100, 150])
    assert len({chip.clay for chip in tablet.visible(ChipButton)}) == 5


def test_a_scrapped_night_is_won_by_nobody_and_its_rounds_are_listed_under_matches(launch, server):
    tablet = launch("friends", "Ana,Luc")
    first_seat_wins(server)
    tablet.tap("menu", "game_night", "start", "deal", "stand", "stand", "next_round", "menu", "statistics")
    assert "Matches" in tablet.texts()
    tablet.tap("back", "game_night", "end_night", "scrap")
    assert (tablet.page, tablet.game.lobby.table.name) == ("bet", "friends")
    assert query(tablet.data_dir, "SELECT * FROM entrants") == []


def test_the_dealers_report_has_no_entry_for_matches_and_the_other_reports_keep_it(launch, server):
    tablet = launch("friends", "Ana,Luc")
    first_seat_wins(server)
    tablet.tap("menu", "game_night", "start", "deal", "stand", "stand", "next_round", "menu", "statistics")
    for report, table in (("dealer", "All tables"), ("mistakes", "Matches")):
        tablet.tap(f"report_{report}")
        assert tablet.button("table").label == table


def test_a_huge_smallest_bet_gives_way_to_the_nights_own_limits(launch):
    tablet = launch("casino", "Ana")
    rules = replace(FRIENDS, min_bet=100_000_000)
    tablet.game.lobby.change(lambda _table: lobby.save_table("Whale", rules, None))
    tablet.tap("menu", "game_night")
    tablet.tap(f"rules_{max(table.id for table in tablet.game.lobby.state.tables)}")
    assert "Bets 10 to 100, rising to 400 in the last round" in tablet.texts()
    tablet.tap("start")
    assert (tablet.game.lobby.table.name, chips_on_offer(tablet)) == ("Whale", FIRST_CHIPS)


def test_a_plan_that_the_rules_cannot_seat_says_why(launch):
    tablet = launch("casino", "Ana,Maximilienne")
    tablet.tap("menu", "game_night", "rules_2")
    assert "Maximilienne" in tablet.page_of("game_night").setup.fault
    assert not tablet.ready("start")
    tablet.tap("name_Maximilienne")
    tablet.type("new_name", "Bo")
    tablet.tap("rival_bear", "start")
    assert [name for name, _ in plates(tablet)] == ["Ana", "Bo", "Mr Bear"]


@pytest.mark.slow
def test_a_night_survives_kills_during_it_and_on_its_last_round(tmp_path, server):
    save_settings(tmp_path, {"sound": False})

    def play_and_die(orders, until, *options):
        arguments = "--data-dir", tmp_path, "--card-server", server.address, *options
        with running("tests.puppet", "obey", *arguments) as process:
            for order, line in zip(orders, until, strict=True):
                process.stdin.write(f"{order}\n")
                process.stdin.flush()
                read_until(process, line)
            process.kill()
        return query(tmp_path, "SELECT played, ended FROM nights")

    server.cards += [
        f"{rank}{suit}" for rank in ("10", "J", "Q", "K") for suit in SUITS
    ]  # a kill may lose one
    assert play_and_die(["deal"], ["shown"], "--game-night", 2, "--players", "Ana", "--bets", 20) == [(0, 0)]
    assert play_and_die(["stand", "next_round", "deal"], ["shown", "page bet", "shown"]) == [(1, 0)]
    assert play_and_die(["stand", "next_round"], ["shown", "page podium"]) == [(2, 1)]
    assert play_and_die([""], ["page podium"]) == [(2, 1)]
    assert audit(tmp_path).finished == 2


@pytest.mark.slow
def test_a_monkey_let_loose_on_a_podium_breaks_nothing(qapp, tmp_path, server):
    class NightMonkey(Monkey):
        def launch(self):
            super().launch()
            if self.tally["launches"] == 1:
                server.cards += ["10S", "10D", "KS", "8D"]
                self.tablet.tap("menu", "game_night", "start", "deal", "stand", "next_round")
                self.tablet.tap("tables", "end_night", "end")

    monkey = NightMonkey(tmp_path / "data", server, seed=1)
    monkey.run(200)
    assert {"podium", "bet"} <= monkey.pages


def test_a_computer_player_can_win_the_night_but_no_award(launch, server):
    tablet = launch("casino", "Ana")
    tablet.tap("menu", "game_night", "rival_bear", "start")
    server.cards += ["10S", "10H", "10D", "7S", "KH", "8D"]
    tablet.tap("deal", "stand", "next_round", "tables", "end_night", "end")
    wait_for(lambda: "Ana · every move right" in tablet.texts(), "the awards")
    assert "Mr Bear wins the night" in tablet.texts()
    assert "Hand of the night" not in tablet.texts()
    tablet.tap("rematch")
    assert [name for name, _ in plates(tablet)] == ["Ana", "Mr Bear"]
