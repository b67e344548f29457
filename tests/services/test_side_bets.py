import csv
import io
from random import Random

import pytest

from blackjack_qt.game.bets import Wager, highest_bet, read_side_stakes
from blackjack_qt.game.cards import DECK, write_cards
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.rules import CASINO, PARTY
from blackjack_qt.game.side_bets import NO_STAKES, SideBet, SideStakes
from blackjack_qt.services.table import lobby, nights
from blackjack_qt.services.table.chances import chances_in
from blackjack_qt.services.table.live_round import LiveRound
from blackjack_qt.services.table.nights import NightPlan
from blackjack_qt.services.table.startup import LaunchOptions, start_up
from blackjack_qt.storage.export.export import write_csv
from blackjack_qt.storage.queries import history, purses, tables
from blackjack_qt.storage.queries.awards import awards_of
from blackjack_qt.viewmodels.records.history import summary_of
from blackjack_qt.viewmodels.records.reports import profit_parts
from tests.audit import audit
from tests.hosts import REMOTE, Stack, chips, grade_all, play, player_totals, reopen, sit

BOTH = read_side_stakes("perfect_pairs=5,21+3=5")
PAIR_AND_FLUSH = "8H 10S 8H 7H"


def deal(table, cards, *wagers):
    bets = {purses.seated_players(table)[0].player: wagers or [Wager(10, BOTH)]}
    live = LiveRound.begin(table, bets, REMOTE, Stack(cards))
    return live, list(live.advance())[-1]


def test_side_bets_resume_are_paid_once_and_are_remembered(data_dir):
    table = sit("party", "Ana")
    deal(table, "8H 10C 10S 8H 9C 7H", Wager(10, BOTH), Wager(20))
    assert chips(table) == [1000]
    reopen(data_dir)
    live = LiveRound.resume(Stack())
    for _ in range(2):
        list(live.play(Move.STAND))
    assert chips(table) == [1000 - 10 + 125 + 25 + 20]
    assert purses.seated_players(table)[0].side_stakes == (BOTH, NO_STAKES)


def test_a_table_that_drops_side_bets_forgets_them():
    table = lobby.save_table("Ours", PARTY, None).table
    deal(table, "KH AS KD KS")
    assert lobby.save_table("Ours", CASINO, table).seated_players[0].side_stakes == ()


def test_the_export_and_the_history_count_a_spots_side_bets_once():
    table = sit("party", "Ana")
    live, _ = deal(table, f"{PAIR_AND_FLUSH} 10C 10D")
    for move in (Move.SPLIT, Move.STAND, Move.STAND):
        list(live.play(move))
    play(table, "2H 10S 3C 6D hit 4D hit 2S hit 3H")
    write_csv(output := io.StringIO())
    rows = csv.DictReader(output.getvalue().splitlines())
    assert [(row["outcome"], row["profit"], row["side_bets"]) for row in rows] == [
        ("win", "10", "150"),
        ("win", "10", "0"),
        ("win", "10", "0"),
    ]
    entries, _ = history.page(history.HistoryFilter())
    shown = [summary_of(each).players[0] for each in entries]
    assert [(each.totals, each.side_bets) for each in shown] == [
        ("Charlie", ""),
        ("18 · 18", "Side bets +150"),
    ]


def test_their_edge_is_neither_luck_nor_a_mistake():
    live, _ = deal(sit("party", "Ana"), "10H 10S 9C 7H")
    list(live.play(Move.STAND))
    grade_all()
    (totals,) = player_totals()
    assert (totals.profit, totals.decisions, totals.mistakes, totals.cost) == (0, 1, 0, 0)
    assert totals.side_edge == pytest.approx(50 * (-0.061093247588 - 0.046209697366))
    assert (totals.parts[2], sum(totals.parts)) == (-5, 0)
    assert "Its advantage on side bets" in [line[0] for line in profit_parts(totals)]


def test_in_a_match_only_the_magpie_joins_in_and_a_win_counts_at_once():
    plan = NightPlan(tables.find_table("party"), ("Ana",), 1, (Rival.MAGPIE, Rival.HARE))
    table = nights.start(plan).table
    least = table.rules.min_bet
    wager = Wager(900, read_side_stakes("perfect_pairs=900"))
    live, dealt = deal(table, "8H 10C 10D 10S 8H 9C 9D 7S", wager)
    assert [seat.side_stakes.chips for seat in dealt.scene.seats] == [table.rules.max_bet, 2 * least, 0]
    assert chances_in(dealt)[dealt.players[0]] == 1
    list(live.play(Move.STAND))
    grade_all()
    assert awards_of(lobby.look(table).match).hand.side_profit == 250 * table.rules.max_bet


@pytest.mark.parametrize("night", [None, 5])
def test_the_option_gives_opening_side_bets(data_dir, night):
    options = LaunchOptions("party", "Ana", "10", game_night=night, side_bets="21+3=5, Perfect_Pairs=5")
    assert start_up(data_dir, options, Stack()).side_stakes == BOTH


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (LaunchOptions("casino", side_bets="21+3=5"), Reason.NO_SIDE_BETS),
        (LaunchOptions("casino", "Ana", game_night=5, side_bets="21+3=5"), Reason.NO_SIDE_BETS),
        (LaunchOptions("party", "Ana,Luc", "20,10", side_bets="21+3=15"), Reason.SIDE_BET_RANGE),
        (LaunchOptions("party", "Ana", side_bets="21+3=501"), Reason.SIDE_BET_RANGE),
    ],
)
def test_refused_side_bets_leave_the_seats_as_they_were(data_dir, options, reason):
    with pytest.raises(RefusalError) as refused:
        start_up(data_dir, options, Stack())
    assert (refused.value.reason, purses.list_players()) == (reason, ())


def test_the_books_balance_after_a_match_of_random_side_bets(data_dir):
    pick = Random(1)
    table = nights.start(NightPlan(tables.find_table("party"), ("Ana",), 12, (Rival.MAGPIE,))).table
    cards = Stack(write_cards(pick.sample(DECK * 6, 250)))
    while not (seen := lobby.look(table)).match.is_over:
        (ana,) = seen.seated_players
        bet = highest_bet(seen.table.rules, ana.purse)
        stakes = SideStakes.of({each: pick.randint(0, bet) for each in SideBet})
        wager = Wager(bet, stakes.within(bet, ana.purse // 10 - bet))
        live = LiveRound.begin(seen.table, {ana.player: [wager]}, REMOTE, cards)
        *_, step = live.advance()
        while step.scene.moves:
            *_, step = live.play(pick.choice(step.scene.moves))
    grade_all()
    assert audit(data_dir).finished == 12
    assert [each.profit for each in seen.match.standings if not each.player.rival] == [
        player_totals()[0].profit
    ]
