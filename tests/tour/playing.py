"""The tour's stops at the table."""

from blackjack_qt.dealing.source import CardSource
from blackjack_qt.game.rivals import Rival
from blackjack_qt.services.table import nights
from tests.tablet import wait_for

EIGHT = "Ana,Maximilienne,민지,Zoé,Luc,A&B,<b>,Noor"
SUITS = "SHDC"


def one_player(tablet, server):
    yield "bet"
    tablet.tap("show_me_how")
    yield "table-guided"
    tablet.tap("hit", "stand")
    yield "table-guided-result"
    tablet.tap("next_round")
    yield "venue-first-bet"
    tablet.game.lobby.choose_table(1, tablet.game.session.place_bets)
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
    tablet.tap("stand", "next_round", "menu", "counting", "count_at_table", "back", "play")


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
    tablet.tap("back", "face_0", "face_wizard")
    yield "face"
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


def game_night(tablet, server):
    tablet.tap("menu", "game_night", "past_nights")
    yield "past-nights-empty"
    tablet.tap("back", "rounds_5", "name_Noor", "name_A&B", "name_<b>")
    yield "game-night"
    tablet.tap("start", "chip_100", "seat_1", "chip_50", "seat_2", "chip_25")
    server.cards += ["10S", "10H", "10D", "10C", "KS", "9H", "7S", "KH", "QD", "9C", "8S", "9D"]
    server.cards += ["JS", "JH", "JD", "JC", "QS", "9S", "KD", "6H", "QH", "8H", "7H", "9C"]
    tablet.tap("deal", *["stand"] * 5, "deal_again", *["stand"] * 5)
    yield "table-night"
    tablet.tap("next_round")
    yield "bet-night-rise"
    tablet.tap("tables")
    yield "game-night-paused"
    tablet.tap("end_night")
    yield "game-night-ending"
    tablet.tap("end")
    yield "podium"
    tablet.tap("done", "game_night", "past_nights")
    yield "past-nights"
    tablet.tap("back", "back", "play")


def last_round(tablet, server):
    lobby = tablet.game.lobby
    table = next(each for each in lobby.state.tables if each.name == "casino")
    plan = nights.NightPlan(table, ("Maximilienne", "<b>"), 1, (Rival.FOX, Rival.HARE))
    lobby.change(lambda _table: nights.start(plan))
    tablet.tap("add_hand")
    yield "bet-secret"
    tablet.tap("lock_bet", "bet_hint")
    yield "bet-hint"
    tablet.tap("take_hint", "lock_bet")
    yield "bet-locked"
    server.cards[:] = ["10S", "10H", "10D", "10C", "KS", "7S", "9S", "7H", "QD", "QC", "KH", "AS"]
    tablet.tap("deal")
    yield "table-chances"
    tablet.tap("decline_all", *["stand"] * 3)
    yield "table-last-round-paid"
    tablet.tap("next_round", "done", "play")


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


def side_bets(tablet, server):
    before = tablet.game.lobby.table
    party = next(each for each in tablet.game.lobby.state.tables if each.name == "party")
    tablet.tap(f"table_{party.id}", "players")
    while tablet.ready("leave_1"):
        tablet.tap("leave_1")
    tablet.tap("done", "chip_25", "side_bet_perfect_pairs", "chip_5", "side_bet_21+3", "chip_10")
    yield "bet-side-bets"
    server.cards[:] = ["2H", "10S", "3H", "KH", "4S", "5C", "4C"]
    tablet.tap("deal", "hit", "hit")
    yield "table-one-from-charlie"
    tablet.tap("hit")
    yield "table-charlie"
    tablet.tap("next_round", "add_hand")
    yield "bet-side-bets-spots"
    tablet.tap("remove_hand", f"table_{before.id}")
