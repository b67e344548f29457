"""Going over a round: what was seen at each moment, and how good each decision was."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack_qt.advice.grading import Grade, grade
from blackjack_qt.advice.position import Position, position_in
from blackjack_qt.game.moves import Move
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.play.hints import Hint, hint_for
from blackjack_qt.storage import history
from blackjack_qt.storage.history import Record
from blackjack_qt.storage.purses import Player, Yardstick


class Verdict(NamedTuple):
    number: int
    """That of its input; 0 while the round is in play."""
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


def judge(hint: Hint, move: Move, yardstick: Yardstick, hinted: bool) -> Grade:
    """Following a hint is never a mistake, even where the hint overrules the chart."""
    exact = grade(move, hint.advice.values, hint.position.hand.bet)
    if yardstick is Yardstick.EXACT or (hinted and not exact.mistake):
        return exact
    return grade(move, hint.charted, hint.position.hand.bet)


def verdict_on(position: Position, move: Move, player: Player, hinted: bool) -> Verdict:
    hint = hint_for(position)
    return Verdict(0, hint, judge(hint, move, player.yardstick, hinted), player, hinted)


def replay(round_id: int) -> list[Moment]:
    """Empty for a round that has been erased."""
    record = history.record_of(round_id)
    return list(moments_of(record)) if record else []


def verdicts_in(moments: Iterable[Moment]) -> list[Verdict]:
    return [moment.verdict for moment in moments if moment.verdict]


def moments_of(record: Record) -> Iterator[Moment]:
    saved, round_ = record.saved, record.saved.opening
    scenes = [scene_of(round_, record.shoes[0])]
    for number, (given, shoe) in enumerate(zip(saved.inputs, record.shoes[1:], strict=True)):
        if isinstance(given, Move) and (position := position_in(scene_of(round_, shoe))):
            verdict = verdict_on(position, given, saved.players[position.hand.seat], number in saved.hinted)
            yield Moment(tuple(scenes), verdict._replace(number=number))
            scenes = []
        before, round_ = round_, round_.apply(given)
        scenes += scenes_between(before, round_, shoe)
    yield Moment(tuple(scenes))
