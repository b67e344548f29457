"""What the coach says."""

from collections import Counter
from decimal import Decimal

from blackjack_qt.advice.fairness import FEWEST_CARDS, SUSPICIOUS, Fairness
from blackjack_qt.advice.grading import Judgement, Mark
from blackjack_qt.advice.records import Habit
from blackjack_qt.game.money import TENTHS
from blackjack_qt.game.profiles import Coaching, Yardstick
from blackjack_qt.play.coaching import Verdict
from blackjack_qt.viewmodels.wording.advice import comparison, exactly, told_apart
from blackjack_qt.viewmodels.wording.game import move_name
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.numbers import fixed, percent, whole


def coaching_names() -> dict[Coaching, str]:
    return {
        Coaching.OFF: tr("Off"),
        Coaching.REVIEW: tr("Review at the end"),
        Coaching.AT_ONCE: tr("Tell me at once"),
    }


def yardstick_names() -> dict[Yardstick, str]:
    return {Yardstick.CHART: tr("The table's chart"), Yardstick.EXACT: tr("Exact play for the shoe")}


def cost(tenths: float) -> str:
    return fixed(tenths / TENTHS, 2 if tenths < 10 * TENTHS else 1)


def mistakes(count: int) -> str:
    return tr("%n mistake(s)", None, count)


def verdict(given: Verdict) -> str:
    """At the table."""
    return _with_hint(given, _correction(given) if given.grade.mistake else headline(given))


def headline(given: Verdict) -> str:
    """One plain line, with no figure."""
    grade = given.grade
    texts = {
        Mark.RIGHT: tr("{name}: {move} was right."),
        Mark.RIGHT_FOR_THE_CARDS: tr("{name}: {move} was off the chart, and right for these cards."),
        Mark.CLOSE_CALL: tr("{name}: {move} was a close call with {best}."),
        Mark.MISTAKE: tr("{name}: the chart says {best}, not {move}."),
    }
    if given.player.yardstick is Yardstick.EXACT:
        texts[Mark.MISTAKE] = tr("{name}: {best} was better than {move}.")
    if not given.is_off_the_chart:
        texts[Mark.RIGHT_FOR_THE_CARDS] = tr("{name}: {move} was right for these cards in a full shoe.")
    return texts[grade.mark].format(
        name=given.player.name, move=move_name(grade.move), best=move_name(grade.best)
    )


def detail(given: Verdict) -> str:
    """What goes under the headline in a replay."""
    grade = given.grade
    if not grade.mistake:
        return _with_hint(given, "")
    text = {
        Yardstick.CHART: tr("By the chart, {move} cost {cost} chips on average."),
        Yardstick.EXACT: tr("{move} cost {cost} chips on average."),
    }[given.player.yardstick]
    return _with_hint(given, text.format(move=move_name(grade.move), cost=exactly(_shown_cost(grade))))


def _with_hint(given: Verdict, text: str) -> str:
    return (text + " " + tr("(With a hint.)")).strip() if given.hinted else text


def _shown_cost(grade: Judgement) -> Decimal:
    """The difference between the two values as they are written, so that a reader can check it."""
    best, made = told_apart(grade.values[grade.best], grade.values[grade.move], grade.bet)
    return best - made


def _correction(given: Verdict) -> str:
    name, grade = given.player.name, given.grade
    text = {
        Yardstick.CHART: tr("{name}: by the chart, {move} cost {cost} chips."),
        Yardstick.EXACT: tr("{name}: for this shoe, {move} cost {cost} chips."),
    }[given.player.yardstick]
    lost = exactly(_shown_cost(grade))
    reason = comparison(grade.values, grade.best, grade.move, grade.bet)
    return f"{text.format(name=name, move=move_name(grade.move), cost=lost)} {reason}"


def review(verdicts: list[Verdict]) -> str:
    beyond = [
        each for each in verdicts if each.grade.mark is Mark.RIGHT_FOR_THE_CARDS and each.is_off_the_chart
    ]
    close = [each for each in verdicts if each.grade.is_close_call]
    parts = []
    if any(each.grade.mistake for each in verdicts):
        parts.append(_mistakes_in(verdicts))
    elif verdicts:
        parts.append(tr("No mistakes.") if close else tr("Every decision was right."))
    if beyond:
        parts.append(tr("Off the chart, and right for these cards: {moves}.").format(moves=_moves(beyond)))
    if close:
        parts.append(tr("A close call: {moves}.").format(moves=_moves(close)))
    return " ".join(parts)


def _moves(verdicts: list[Verdict]) -> str:
    return ", ".join(dict.fromkeys(move_name(each.grade.move) for each in verdicts))


def _mistakes_in(verdicts: list[Verdict]) -> str:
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
            "No sign of bias in {cards} cards: a fair shoe strays at least this far {chance} of the time. "
            "This checks which cards came, not who got them, and cannot prove fairness."
        )
    else:
        text = tr(
            "These {cards} cards are unusual: a fair shoe strays this far less than 1 time in 100. "
            "That does happen, so see whether it lasts before blaming the card server."
        )
    return text.format(cards=whole(fairness.cards), least=FEWEST_CARDS, chance=percent(fairness.chance, 0))
