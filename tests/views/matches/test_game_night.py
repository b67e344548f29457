import pytest

from blackjack_qt.storage.settings import save_settings
from tests.audit import audit
from tests.hosts import query
from tests.monkey import Monkey
from tests.processes import read_until, running
from tests.tablet import wait_for

SUITS = "SHDC"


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
        assert bool(tablet.button("deal_again")) == (number < 3)
        tablet.tap("next_round")
        if number == 0:
            assert plates(tablet) == [("Luc", 2), ("Ana", 1)]
    assert tablet.page == "podium"
    wait_for(lambda: "100\u00a0% of moves right" in tablet.texts(), "the awards")
    assert "Ana wins the night" in tablet.texts()
    assert "#1 Ana 1,010 chips, #2 Luc 990 chips" in tablet.texts()
    assert "Ana won 10 with 20" in tablet.texts()

    tablet.tap("rematch")
    assert "Round 1 of 5" in tablet.texts()
    assert plates(tablet) == [("Ana", None), ("Luc", None)]
    tablet.tap("menu", "game_night", "past_nights")
    (night,) = tablet.cells("nights_list")
    assert night.startswith("Ana wins the night. Casino · ")
    assert night.endswith("5 rounds. #1 Ana 1,010 chips, #2 Luc 990 chips")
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
    assert (tablet.page, tablet.game.lobby.table.name) == ("bet", "friends")


def test_a_player_who_is_out_is_told_and_the_rest_play_on(launch, server):
    tablet = launch("friends", "Ana,Luc")
    tablet.tap("menu", "game_night", "rules_2", "start", "seat_1", "chip_1000")
    server.cards += ["10S", "10H", "10D", "KS", "7H", "8D"]
    tablet.tap("deal", "stand", "stand", "next_round")
    assert "That was the night for Luc" in tablet.texts()
    assert not tablet.button("top_up")
    server.cards += ["10S", "10D", "KS", "8D"]
    tablet.tap("deal", "stand", "next_round")
    assert "Round 3 of 10" in tablet.texts()
    assert "That was the night" not in tablet.texts()


def test_a_plan_that_the_rules_cannot_seat_says_why(launch):
    tablet = launch("casino", "Ana,Maximilienne")
    tablet.tap("menu", "game_night", "rules_2")
    assert "Maximilienne" in tablet.page_of("game_night").setup.fault
    assert not tablet.ready("start")
    tablet.tap("name_Maximilienne")
    tablet.type("new_name", "Bo")
    tablet.tap("rival_bear", "start")
    assert [name for name, _ in plates(tablet)] == ["Ana", "Bo", "Mr Bear"]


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
    wait_for(lambda: "Ana · 100" in tablet.texts(), "the awards")
    assert "Mr Bear wins the night" in tablet.texts()
    assert "Luck stayed with the dealer" in tablet.texts()
    tablet.tap("rematch")
    assert [name for name, _ in plates(tablet)] == ["Ana", "Mr Bear"]
