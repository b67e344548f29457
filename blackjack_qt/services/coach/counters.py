"""A player who counts is graded against a flawless counter with the same method."""

from collections.abc import Mapping, Sequence
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from blackjack_qt.counting.method import Method
from blackjack_qt.counting.ramps import BetLimits
from blackjack_qt.game.money import whole_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import seats_sharing
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.scenes import Scene
from blackjack_qt.services.planner.indices import table_effects, table_indices
from blackjack_qt.storage.connection import open_folder
from blackjack_qt.training.grading import BetGrade

if TYPE_CHECKING:
    from blackjack_qt.training.counter import CardCounter

Methods = Mapping[Player, Method]
"""Each player in a round whose yardstick is their count has a method."""

_deriving = Lock()


class BetVerdict(NamedTuple):
    """The coach tells a player this about their bet, on all their seats. `seat` is the first of those."""

    player: Player
    grade: BetGrade
    seat: int = 0


def card_counter(rules: Rules, method: Method) -> "CardCounter":
    """Make a flawless counter. The first for a table and system takes seconds, and other callers wait."""
    from blackjack_qt.advice.chart import chart
    from blackjack_qt.counting.removal import Edge
    from blackjack_qt.training.counter import CardCounter

    with _deriving:
        *_, derived = table_indices(open_folder(), rules, method.system, method.rounding)
        *_, effects = table_effects(open_folder(), rules)
    edge = Edge.of(rules, method.system, chart(rules).player_edge, effects)
    return CardCounter(method, method.choices.learnt(derived.indices), edge, rules.decks, derived.indices)


def bet_verdicts(opening: Scene, players: Sequence[Player], methods: Methods) -> list[BetVerdict]:
    """Grade each counter's bet, given a round's scene before its first card."""
    found = []
    for seat, player in enumerate(players):
        if (method := methods.get(player)) and opening.unseen and opening.seats[seat].spot == 1:
            counter = card_counter(opening.rules, method)
            count = method.system.count(opening.rules.decks, opening.unseen)
            stakes = tuple(opening.seats[each].bet for each in seats_sharing(opening.seats, seat))
            grade = counter.grade_bet(stakes, count, bet_limits(opening, seat))
            found.append(BetVerdict(player, grade, seat))
    return found


def worst_bet(bets: Sequence[BetVerdict]) -> BetVerdict | None:
    """Return the first mistake, or else the first close call."""
    mistakes = [each for each in bets if each.grade.mistake]
    return next(iter(mistakes or [each for each in bets if each.grade.is_close_call]), None)


def bet_limits(opening: Scene, seat: int) -> BetLimits:
    """Return what a seat's player could have bet. Nobody can sit out at a table where no one else plays."""
    rules, theirs, purse = opening.rules, seats_sharing(opening.seats, seat), opening.seats[seat].purse
    others = len(opening.seats) - len(theirs)
    if purse is not None:
        purse = whole_chips(purse) - sum(opening.seats[each].side_stakes.chips for each in theirs)
    hands = max(len(theirs), min(rules.most_spots, rules.seats - others))
    return BetLimits(0 if others else rules.min_bet, rules.max_bet, hands, rules.min_bet, purse)
