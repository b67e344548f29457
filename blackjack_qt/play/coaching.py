"""Going over a round: what was seen at each moment, and how good each decision was."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from blackjack_qt.advice.grading import Judgement, grade, judgement
from blackjack_qt.advice.position import Position, position_in
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, Yardstick
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.play.hints import Hint, charted, exact_advice, hint_for, in_a_full_shoe
from blackjack_qt.play.live_round import Step
from blackjack_qt.storage import history
from blackjack_qt.storage.history import RoundRecord


class MoveMade(NamedTuple):
    """A move with all that is needed to grade it."""

    position: Position
    move: Move
    player: Player
    hinted: bool
    number: int = 0
    """That of its input, once it has been saved."""


class Verdict(NamedTuple):
    """The coach's grade of a move, with the advice behind it."""

    hint: Hint
    """The advice as it stood, whether or not it was shown."""
    grade: Judgement
    player: Player
    """With the yardstick that they had then."""
    hinted: bool

    @property
    def is_off_the_chart(self) -> bool:
        return grade(self.grade.move, self.hint.charted, self.grade.bet).mistake


class ReplayStop(NamedTuple):
    """A stop in a replay: the steps that lead to it, and the decision made there, if any."""

    steps: tuple[Step, ...]
    verdict: Verdict | None = None

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return tuple(step.scene for step in self.steps)


def judge(made: MoveMade) -> Judgement:
    """A move that is best for the cards, in this shoe or a full one, is no mistake by either yardstick."""
    position, by_chart = made.position, made.player.yardstick is Yardstick.CHART
    yardstick = charted(position) if by_chart else exact_advice(position).values
    exact = (exact_advice(each).values for each in (position, in_a_full_shoe(position)))
    return judgement(made.move, yardstick, position.hand.bet, exact)


def verdict_on(made: MoveMade) -> Verdict:
    return Verdict(hint_for(made.position), judge(made), made.player, made.hinted)


def replay(round_id: int) -> list[ReplayStop]:
    """Empty for a round that has been erased."""
    if (record := history.record_of(round_id)) is None:
        return []
    step = partial(Step, record.saved.table, round_id, record.saved.players)
    return [
        ReplayStop(tuple(map(step, scenes)), verdict_on(made) if made else None)
        for scenes, made in moves_of(record)
    ]


def verdicts_in(stops: Iterable[ReplayStop]) -> list[Verdict]:
    return [stop.verdict for stop in stops if stop.verdict]


def moves_of(record: RoundRecord) -> Iterator[tuple[tuple[Scene, ...], MoveMade | None]]:
    """Each decision by a person after the scenes that led to it, and then the scenes that end the round."""
    saved, round_ = record.saved, record.saved.opening
    scenes = [scene_of(round_, record.shoes[0])]
    for number, (given, shoe) in enumerate(zip(saved.inputs, record.shoes[1:], strict=True)):
        position = position_in(scene_of(round_, shoe)) if isinstance(given, Move) else None
        if (
            isinstance(given, Move)
            and position
            and not (player := saved.players[position.hand.seat]).is_computer
        ):
            yield tuple(scenes), MoveMade(position, given, player, number in saved.hinted, number)
            scenes = []
        before, round_ = round_, round_.apply(given)
        scenes += scenes_between(before, round_, shoe)
    yield tuple(scenes), None
