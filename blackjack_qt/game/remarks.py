"""The moments of a match at which a rival speaks. One speaks at a time, and most rounds pass in silence."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from blackjack_qt.game.matches import Match
from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.round import Phase
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.settlement import Outcome, Result


class Moment(Enum):
    """What a rival remarks on."""

    FIRST_ROUND = auto()
    LAST_ROUND = auto()
    LEAD = auto()
    WINDFALL = auto()
    SETBACK = auto()
    PRAISE = auto()


class Remark(NamedTuple):
    """Who speaks, and of what."""

    speaker: Player
    moment: Moment


def remark_on(scene: Scene, players: Sequence[Player], match: Match) -> Remark | None:
    """Return the remark for the deal or for the result. `match` is as it stood before the round.

    Only a rival in the round speaks. One that has left the table is still ranked, and may be the leader.
    """
    rivals = _rivals_in_turn(players, match)
    if not rivals:
        return None
    if scene.result:
        return next((each for each in _after_round(scene, players, match) if each.speaker in rivals), None)
    moment = {0: Moment.FIRST_ROUND, match.rounds - 1: Moment.LAST_ROUND}.get(match.played)
    if moment and scene.phase is Phase.DEAL:
        return Remark(rivals[0], moment)
    return None


def _after_round(scene: Scene, players: Sequence[Player], match: Match) -> Iterator[Remark]:
    """List what might be said of a result, the biggest news first. At the end, only the winner is news."""
    assert scene.result
    purses = {player: seat.purse or 0 for player, seat in zip(players, scene.seats, strict=True)}
    profits, rivals = _profits(scene.result, players), _rivals_in_turn(players, match)
    before = match.chips | purses
    after = {player: chips + profits.get(player, 0) for player, chips in before.items()}
    if match.is_last_round:
        return _on_the_winner(_leader(after), rivals)
    return chain(_on_a_new_leader(_leader(before), _leader(after)), _on_the_hands(scene, players, rivals))


def _on_the_winner(winner: Player | None, rivals: Sequence[Player]) -> Iterator[Remark]:
    if winner:
        yield Remark(winner, Moment.LEAD)
        yield Remark(rivals[0], Moment.PRAISE)


def _on_the_hands(scene: Scene, players: Sequence[Player], rivals: Sequence[Player]) -> Iterator[Remark]:
    assert scene.result
    profits = _profits(scene.result, players)
    big = [each for each in rivals if abs(profits[each]) > from_chips(scene.rules.max_bet)]
    blackjacks = [players[hand.seat] for hand in scene.result.hands if hand.outcome is Outcome.BLACKJACK]
    yield from (Remark(each, Moment.SETBACK) for each in big if profits[each] < 0)
    yield from (Remark(each, Moment.WINDFALL) for each in rivals if each in big or each in blackjacks)
    if any(not player.rival for player in blackjacks):
        yield Remark(rivals[0], Moment.PRAISE)


def _on_a_new_leader(old: Player | None, new: Player | None) -> Iterator[Remark]:
    if old and new and old != new:
        yield Remark(new, Moment.LEAD)
        yield Remark(old, Moment.PRAISE)


def _rivals_in_turn(players: Sequence[Player], match: Match) -> list[Player]:
    """Start the list with another rival in each round and each match, so that all are heard."""
    rivals = [player for player in players if player.rival]
    first = (match.id + match.played) % max(1, len(rivals))
    return [*rivals[first:], *rivals[:first]]


def _profits(result: Result, players: Sequence[Player]) -> dict[Player, int]:
    seats = range(len(players))
    return {each: result.profit_of(seat for seat in seats if players[seat] == each) for each in players}


def _leader(chips: Mapping[Player, int]) -> Player | None:
    first, *level = [player for player, theirs in chips.items() if theirs == max(chips.values())]
    if level:
        return None
    return first
