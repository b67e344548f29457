"""The coach goes over a round, to show what was seen at each moment and how good each decision was."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from blackjack_qt.advice.position import position_in
from blackjack_qt.game.moves import Move
from blackjack_qt.game.profiles import Player, Yardstick
from blackjack_qt.game.scenes import Scene, scene_of, scenes_between
from blackjack_qt.services.coach.counters import BetVerdict, bet_verdicts, card_counter
from blackjack_qt.services.table.driver import Step
from blackjack_qt.services.table.hints import Hint, charted, exact_advice, hint_for, in_a_full_shoe
from blackjack_qt.storage.queries import history
from blackjack_qt.storage.queries.history import RoundRecord
from blackjack_qt.storage.queries.rounds import SavedRound
from blackjack_qt.training.grading import Decision, MoveGrade, grade_move, is_best


class MoveVerdict(NamedTuple):
    """The coach tells a player this about a move: its grade, and the advice behind it."""

    hint: Hint
    """This was the advice, whether or not it was shown."""
    grade: MoveGrade
    player: Player
    """The player has the yardstick that they had then."""
    hinted: bool

    @property
    def is_off_the_chart(self) -> bool:
        return not is_best(self.grade.move, self.hint.charted)


class ReplayStop(NamedTuple):
    """A replay stops after these steps, with the verdict on any decision that was made there."""

    steps: tuple[Step, ...]
    verdict: MoveVerdict | None = None
    bets: tuple[BetVerdict, ...] = ()
    """Counters' bets have a stop of their own, before the deal."""

    @property
    def round_id(self) -> int:
        return self.steps[0].round_id

    @property
    def is_mistake(self) -> bool:
        return any(each.grade.mistake for each in (self.verdict, *self.bets) if each)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return tuple(step.scene for step in self.steps)


def grade_decision(made: Decision) -> MoveGrade:
    """Grade a move by the counter's index if one has a say, and otherwise by the player's yardstick."""
    if made.method is None:
        return _grade_by_yardstick(made)
    counter = card_counter(made.position.rules, made.method)
    grade = counter.grade_move(made.move, made.position) or _grade_by_yardstick(made)
    return counter.reconsider(grade, made.position)


def _grade_by_yardstick(made: Decision) -> MoveGrade:
    """The best move for the cards, in this shoe or in a full one, is never a mistake."""
    position, by_the_shoe = made.position, made.player.yardstick is Yardstick.EXACT
    yardstick = exact_advice(position).values if by_the_shoe else charted(position)
    exact = (exact_advice(each).values for each in (position, in_a_full_shoe(position)))
    return grade_move(made.move, yardstick, position.hand.bet, exact)


def verdict_on(made: Decision) -> MoveVerdict:
    return MoveVerdict(hint_for(made.position), grade_decision(made), made.player, made.hinted)


def replay(round_id: int) -> list[ReplayStop]:
    """Return the stops of a round's replay, or none if the round has been erased."""
    record = history.record_of(round_id)
    return stops_of(record) if record else []


def stops_of(record: RoundRecord) -> list[ReplayStop]:
    saved = record.saved
    step = partial(Step, saved.table, saved.id, saved.players, methods=saved.methods)
    stops = [
        ReplayStop(tuple(map(step, scenes)), verdict_on(made) if made else None)
        for scenes, made in moves_of(record)
    ]
    if bets := bets_of(record):
        stops.insert(0, ReplayStop(stops[0].steps[:1], bets=tuple(bets)))
    return stops


def bets_of(record: RoundRecord) -> list[BetVerdict]:
    saved = record.saved
    return bet_verdicts(scene_of(saved.opening, record.shoes[0]), saved.players, saved.methods)


def verdicts_in(stops: Iterable[ReplayStop]) -> list[MoveVerdict]:
    return [stop.verdict for stop in stops if stop.verdict]


def bets_in(stops: Iterable[ReplayStop]) -> list[BetVerdict]:
    return [bet for stop in stops for bet in stop.bets]


def moves_of(record: RoundRecord) -> Iterator[tuple[tuple[Scene, ...], Decision | None]]:
    """Yield each decision by a person with the scenes that led to it, and then the round's last scenes."""
    saved, round_ = record.saved, record.saved.opening
    scenes = [scene_of(round_, record.shoes[0])]
    for number, (given, shoe) in enumerate(zip(saved.inputs, record.shoes[1:], strict=True)):
        if isinstance(given, Move) and (made := _decision(saved, number, given, scene_of(round_, shoe))):
            yield tuple(scenes), made
            scenes = []
        before, round_ = round_, round_.apply(given)
        scenes += scenes_between(before, round_, shoe)
    yield tuple(scenes), None


def _decision(saved: SavedRound, number: int, move: Move, scene: Scene) -> Decision | None:
    position = position_in(scene)
    if position is None or (player := saved.players[position.hand.seat]).is_computer:
        return None
    return Decision(position, move, player, number in saved.hinted, number, saved.methods.get(player))
