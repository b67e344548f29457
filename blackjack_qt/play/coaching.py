"""Going over a round: what was seen at each moment, and how good each decision was."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack_qt.advice.grading import Grade, grade
from blackjack_qt.advice.position import Position, position_in
from blackjack_qt.game.moves import Move
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.play.hints import Hint, charted, exact_advice, hint_for
from blackjack_qt.storage import history
from blackjack_qt.storage.history import Record
from blackjack_qt.storage.purses import Player, Yardstick


class MoveMade(NamedTuple):
    position: Position
    move: Move
    player: Player
    hinted: bool
    number: int = 0
    """That of its input, once it has been saved."""


class Verdict(NamedTuple):
    hint: Hint
    """The advice as it stood, whether or not it was shown."""
    grade: Grade
    player: Player
    """With the yardstick that they had then."""
    hinted: bool

    @property
    def best_for_these_cards(self) -> bool:
        return self.grade.move is self.hint.advice.best


class Moment(NamedTuple):
    """A stop in a replay: the scenes that lead to it, and the decision made there, if any."""

    scenes: tuple[Scene, ...]
    verdict: Verdict | None = None


def judge(made: MoveMade) -> Grade:
    """Following a hint is never a mistake, even where the hint overrules the chart."""
    position, by_chart = made.position, made.player.yardstick is Yardstick.CHART
    if made.hinted or not by_chart:
        exact = grade(made.move, exact_advice(position).values, position.hand.bet)
        if not (by_chart and exact.mistake):
            return exact
    return grade(made.move, charted(position), position.hand.bet)


def verdict_on(made: MoveMade) -> Verdict:
    return Verdict(hint_for(made.position), judge(made), made.player, made.hinted)


def replay(round_id: int) -> list[Moment]:
    """Empty for a round that has been erased."""
    record = history.record_of(round_id)
    stops = moves_of(record) if record else ()
    return [Moment(scenes, verdict_on(made) if made else None) for scenes, made in stops]


def verdicts_in(moments: Iterable[Moment]) -> list[Verdict]:
    return [moment.verdict for moment in moments if moment.verdict]


def moves_of(record: Record) -> Iterator[tuple[tuple[Scene, ...], MoveMade | None]]:
    """Each decision after the scenes that led to it, and then the scenes that end the round."""
    saved, round_ = record.saved, record.saved.opening
    scenes = [scene_of(round_, record.shoes[0])]
    for number, (given, shoe) in enumerate(zip(saved.inputs, record.shoes[1:], strict=True)):
        if isinstance(given, Move) and (position := position_in(scene_of(round_, shoe))):
            player = saved.players[position.hand.seat]
            yield tuple(scenes), MoveMade(position, given, player, number in saved.hinted, number)
            scenes = []
        before, round_ = round_, round_.apply(given)
        scenes += scenes_between(before, round_, shoe)
    yield tuple(scenes), None
