"""What a computer player bets, and how it plays."""

from collections.abc import Sequence
from math import floor
from random import Random

from blackjack_qt.advice.position import position_in
from blackjack_qt.advice.rows import best_of
from blackjack_qt.counting.systems import HI_LO
from blackjack_qt.game.bets import Wager, highest_bet, sensible_bet
from blackjack_qt.game.habits import Outlook, habit_bet, is_planning
from blackjack_qt.game.matches import Match
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, SeatedPlayer
from blackjack_qt.game.rivals import Rival, rival_named
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.side_bets import SideBet, SideStakes
from blackjack_qt.game.tables import Table
from blackjack_qt.game.venues import flawed_move
from blackjack_qt.services.table.hints import charted

BET_WITHOUT_PURSE = 10


def computer_bet(rules: Rules, purse: int | None) -> int:
    """Return a computer player's flat bet, as far as its purse goes, or 0 if it cannot make the smallest."""
    usual = max(rules.min_bet, BET_WITHOUT_PURSE) if rules.purse is None else sensible_bet(rules)
    bet = min(usual, highest_bet(rules, purse))
    return bet if bet >= rules.min_bet else 0


def computer_wager(seated: SeatedPlayer, bet: int, rules: Rules) -> Wager:
    """Add side bets to a computer player's bet. Only the Magpie has any: the smallest bet on each."""
    if not rules.side_bets or seated.player.rival is not Rival.MAGPIE:
        return Wager(bet)
    spare = None if seated.purse is None else whole_chips(seated.purse) - bet
    return Wager(bet, SideStakes.of(dict.fromkeys(SideBet, rules.min_bet)).within(bet, spare))


def habit_bets(match: Match, rivals: Sequence[SeatedPlayer], shoe: Shoe | None) -> dict[Player, int]:
    """Return the rivals' bets in a match's coming round, but for those who work theirs out at the deal."""
    count = floor(HI_LO.count(shoe.decks, shoe.undealt).true) if shoe else 0
    return {
        seated.player: habit_bet(rival, _outlook(match, seated, count))
        for seated in rivals
        if (rival := seated.player.rival) and not is_planning(rival, match.rounds - match.played)
    }


def _outlook(match: Match, seated: SeatedPlayer, true_count: int) -> Outlook:
    """Gather what a rival goes by. Its whim is seeded, so that a restart leaves its bet as it was."""
    stacks = next((each.stacks[-2:] for each in match.standings if each.player == seated.player), (0,))
    whim = Random(f"{match.started_at} {match.id} {match.played}").random()
    return Outlook(match.table.rules, seated.balance, stacks[-1] - stacks[0], true_count, whim)


def computer_move(scene: Scene, table: Table | None = None) -> Move:
    """Return the chart's move, unless the table is a venue's that gives this rival a flaw.

    It is chosen from a scene, which does not hold the hidden card.
    """
    position = position_in(scene)
    assert position is not None
    rival = rival_named(scene.seats[position.hand.seat].name)
    flaw = table.venue.flaws.get(rival) if table and table.venue and rival else None
    return flawed_move(flaw, position.hand.total, best_of(charted(position)))
