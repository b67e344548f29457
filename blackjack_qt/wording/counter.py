"""The coach says these things of a counter's bets and index plays."""

from blackjack_qt.advice.rows import INSURANCE, Cell, Section
from blackjack_qt.counting.plays import Play
from blackjack_qt.counting.ramps import Bet
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import ACE
from blackjack_qt.game.moves import Move
from blackjack_qt.training.grading import BetGrade, Mark, MoveGrade, Stakes
from blackjack_qt.wording.advice import row_sign, with_length
from blackjack_qt.wording.counting import named_count, signed
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import money, whole


def rule_behind(grade: MoveGrade) -> str:
    """State the index that decided a grade, or nothing if none did."""
    if grade.mark is Mark.RIGHT_FOR_THE_CARDS and grade.overruled:
        return rule_behind(grade.overruled)
    if grade.play is None or grade.true_count is None:
        return ""
    return index_rule(grade.play, grade.best, grade.true_count, grade.system)


def index_rule(play: Play, due: Move, true_count: int, system: CountingSystem) -> str:
    """State an index, as in "True +4: stand on 15 against a 10 from +4." """
    if true_count >= play.index:
        text = tr("{count}: {move} on {hand} against {up} from {index}.")
    else:
        text = tr("{count}: {move} on {hand} against {up} below {index}.")
    if play.cell == INSURANCE:
        text = tr("{count}: take insurance from {index}.")
    if play.cell == INSURANCE and due is Move.DECLINE:
        text = tr("{count}: take insurance only from {index}.")
    elif due is Move.DECLINE:
        text = tr("{count}: play on with {hand} against {up}. The index for surrender is {index}.")
    return text.format(
        count=named_count(true_count, system),
        move=move_name(due).lower(),
        hand=_hand(play.cell),
        up=_up_card(play.cell.up),
        index=signed(play.index),
    )


def leaving_rule(should_leave: bool, true_count: int, system: CountingSystem) -> str:
    count = named_count(true_count, system)
    if should_leave:
        return tr("{count}: your ramp leaves for a new shoe.").format(count=count)
    return tr("{count}: your ramp stays in this shoe.").format(count=count)


def ramp_rule(grade: BetGrade) -> str:
    if grade.is_about_leaving:
        return leaving_rule(grade.should_leave, grade.true_count, grade.system)
    if not grade.due:
        text = tr("{count}: your ramp sits the round out.")
    elif grade.mark is Mark.RIGHT and grade.stakes != grade.due_stakes:
        text = tr("{count}: your ramp bets {due}, and {bet} is about the same risk.")
    elif grade.mark is Mark.RIGHT:
        text = tr("{count}: your ramp bets {due}.")
    else:
        text = tr("{count}: your ramp bets {due}, not {bet}.")
    return text.format(
        count=named_count(grade.true_count, grade.system),
        due=_stakes(grade.due_stakes),
        bet=_stakes(grade.stakes),
    )


def bet_name(bet: Bet) -> str:
    return on_hands(whole(bet.chips), bet.hands) if bet.chips else tr("Sit out")


def on_hands(amount: str, hands: int) -> str:
    """Write the number of hands before the bet on each, if there are several."""
    return f"{hands}×{amount}" if hands > 1 else amount


def close_call() -> str:
    return tr("A close call: a fair estimate of the decks left explains it.")


def _stakes(stakes: Stakes) -> str:
    if len(set(stakes)) > 1:
        return " + ".join(map(money, stakes))
    return on_hands(money(max(stakes, default=0)), len(stakes))


def _hand(cell: Cell) -> str:
    if cell.section.kind is Section.SOFT:
        return with_length(tr("soft {total}").format(total=cell.row), cell.section)
    return with_length(row_sign(cell.section, cell.row), cell.section)


def _up_card(value: int) -> str:
    return {ACE: tr("an ace"), 8: tr("an 8")}.get(value) or tr("a {value}").format(value=value)
