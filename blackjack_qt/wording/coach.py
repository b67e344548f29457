"""The coach's verdicts and reviews are put into words here."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from blackjack_qt.game.money import TENTHS
from blackjack_qt.game.profiles import Coaching, Yardstick
from blackjack_qt.services.coach.coaching import MoveVerdict
from blackjack_qt.services.coach.counters import BetVerdict, worst_bet
from blackjack_qt.training.fairness import FEWEST_CARDS, SUSPICIOUS, Fairness
from blackjack_qt.training.grading import BetGrade, Mark, MoveGrade
from blackjack_qt.training.records import Habit
from blackjack_qt.wording.advice import comparison, exactly, told_apart
from blackjack_qt.wording.counter import close_call, ramp_rule, rule_behind
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import fixed, percent, whole


def coaching_names() -> dict[Coaching, str]:
    return {
        Coaching.OFF: tr("Off"),
        Coaching.REVIEW: tr("Review at the end"),
        Coaching.AT_ONCE: tr("Tell me at once"),
    }


def yardstick_names() -> dict[Yardstick, str]:
    return {
        Yardstick.CHART: tr("The table's chart"),
        Yardstick.EXACT: tr("Exact play for the cards left"),
        Yardstick.COUNT: tr("My count"),
    }


def cost(tenths: float) -> str:
    return fixed(tenths / TENTHS, 2 if tenths < 10 * TENTHS else 1)


def mistakes(count: int) -> str:
    return tr("%n mistake(s)", None, count)


def verdict(given: MoveVerdict) -> str:
    """Return what the coach says of a decision at the table."""
    if rule_behind(given.grade):
        return f"{headline(given)} {detail(given)}"
    return _with_hint(given, _correction(given) if given.grade.mistake else headline(given))


def bet_verdict(given: BetVerdict) -> str:
    return f"{bet_headline(given)} {bet_detail(given.grade)}"


def bet_headline(given: BetVerdict) -> str:
    grade, text = given.grade, tr("{name}: the bet was right.")
    if grade.mark is not Mark.RIGHT and grade.is_about_leaving:
        return f"{given.player.name} · {tr('Leaving for a fresh shoe')}"
    if grade.mark is not Mark.RIGHT:
        text = tr("{name}: the bet was high.") if grade.is_high else tr("{name}: the bet was low.")
    return text.format(name=given.player.name)


def bet_detail(grade: BetGrade) -> str:
    parts = [ramp_rule(grade)]
    if grade.is_close_call:
        parts.append(close_call())
    elif grade.cost:
        parts.append(tr("That cost {cost} chips on average.").format(cost=cost(grade.cost)))
    elif grade.mistake and grade.is_high:
        parts.append(tr("That is more risk than you planned."))
    return " ".join(parts)


def headline(given: MoveVerdict) -> str:
    """Return the verdict as one plain line, with no figure."""
    grade = given.grade
    texts = {
        Mark.RIGHT: tr("{name}: {move} was right."),
        Mark.RIGHT_FOR_THE_CARDS: tr("{name}: {move} was off the chart, and right for these cards."),
        Mark.CLOSE_CALL: tr("{name}: {move} was a close call with {best}."),
        Mark.MISTAKE: tr("{name}: {best} was better than {move}."),
    }
    if not given.is_off_the_chart:
        texts[Mark.RIGHT_FOR_THE_CARDS] = tr("{name}: {move} was right for these cards after a shuffle.")
    if grade.overruled:
        texts[Mark.RIGHT_FOR_THE_CARDS] = tr(
            "{name}: {move} was against your index, and right for these cards."
        )
    return texts[grade.mark].format(
        name=given.player.name, move=move_name(grade.move), best=move_name(grade.best)
    )


def detail(given: MoveVerdict) -> str:
    """Return what goes under the verdict's headline in a replay."""
    grade = given.grade
    parts = [rule_behind(given.grade)]
    if grade.cost:
        text = tr("By the chart, {move} cost {cost} chips on average.")
        if not _is_by_the_chart(given):
            text = tr("{move} cost {cost} chips on average.")
        parts.append(text.format(move=move_name(grade.move), cost=exactly(_shown_cost(grade))))
    return _with_hint(given, " ".join(filter(None, parts)))


def _is_by_the_chart(given: MoveVerdict) -> bool:
    return given.player.yardstick is not Yardstick.EXACT and not given.grade.by_index


def _with_hint(given: MoveVerdict, text: str) -> str:
    return (text + " " + tr("(With a hint.)")).strip() if given.hinted else text


def _shown_cost(grade: MoveGrade) -> Decimal:
    """Return the difference between the two values as they are written, so that a reader can check it."""
    best, made = told_apart(grade.values[grade.best], grade.values[grade.move], grade.bet)
    return best - made if grade.cost else Decimal(0)


def _correction(given: MoveVerdict) -> str:
    name, grade = given.player.name, given.grade
    text = tr("{name}: by the chart, {move} cost {cost} chips.")
    if not _is_by_the_chart(given):
        text = tr("{name}: with the cards left, {move} cost {cost} chips.")
    lost = exactly(_shown_cost(grade))
    reason = comparison(grade.values, grade.best, grade.move, grade.bet)
    return f"{text.format(name=name, move=move_name(grade.move), cost=lost)} {reason}"


def review(verdicts: list[MoveVerdict], bets: Sequence[BetVerdict] = ()) -> str:
    beyond = [
        each for each in verdicts if each.grade.mark is Mark.RIGHT_FOR_THE_CARDS and each.is_off_the_chart
    ]
    close = [each for each in verdicts if each.grade.is_close_call]
    off_the_ramp = worst_bet(bets)
    parts = [bet_verdict(off_the_ramp)] if off_the_ramp else []
    if first_mistake := next((each.grade for each in verdicts if each.grade.mistake), None):
        if off_the_ramp:
            parts = [f"{off_the_ramp.player.name} · {bet_detail(off_the_ramp.grade)}"]  # briefer
        parts += [_mistakes_in(verdicts), rule_behind(first_mistake)]
    elif (verdicts or bets) and not off_the_ramp:
        parts.append(tr("No mistakes.") if close else tr("Every decision was right."))
    if beyond:
        parts.append(tr("Off the chart, and right for these cards: {moves}.").format(moves=_moves(beyond)))
    if close:
        parts.append(tr("A close call: {moves}.").format(moves=_moves(close)))
    return " ".join(filter(None, parts))


def _moves(verdicts: list[MoveVerdict]) -> str:
    return ", ".join(dict.fromkeys(move_name(each.grade.move) for each in verdicts))


def _mistakes_in(verdicts: list[MoveVerdict]) -> str:
    wrong = [each for each in verdicts if each.grade.mistake]
    unaided, parts = [each for each in wrong if not each.hinted], []
    if unaided:
        text = tr("{mistakes}, costing {cost} chips on average.")
        lost = exactly(sum((_shown_cost(each.grade) for each in unaided), Decimal(0)))
        parts.append(text.format(mistakes=mistakes(len(unaided)), cost=lost))
    if len({each.player for each in verdicts}) > 1:
        by_name = Counter(each.player.name for each in unaided)
        parts.append(" · ".join(f"{name}\u00a0×{times}" for name, times in by_name.items()))
    if against := len(wrong) - len(unaided):
        parts.append(tr("(Moves against a hint: {count}.)").format(count=whole(against)))
    return " ".join(filter(None, parts))


def habit_detail(habit: Habit) -> str:
    text = tr("{move} instead of {best} ×{times} · cost {cost}")
    moves = {"move": move_name(habit.move), "best": move_name(habit.best)}
    return text.format(**moves, times=whole(habit.times), cost=cost(habit.cost))


def fairness_verdict(fairness: Fairness) -> str:
    if fairness.cards < FEWEST_CARDS:
        text = tr("Too early to say: it takes {least} cards. Cards so far: {cards}.")
    elif fairness.chance >= SUSPICIOUS:
        text = tr(
            "No sign of bias in {cards} cards: a fair deal strays at least this far {chance} of the time. "
            "This checks which cards came, not who got them, and cannot prove fairness."
        )
    else:
        text = tr(
            "These {cards} cards are unusual: a fair deal strays this far less than 1 time in 100. "
            "That does happen, so see whether it lasts before blaming the card server."
        )
    return text.format(cards=whole(fairness.cards), least=FEWEST_CARDS, chance=percent(fairness.chance, 0))
