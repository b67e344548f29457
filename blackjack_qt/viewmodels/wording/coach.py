"""What the coach says."""

from collections import Counter
from decimal import Decimal

from blackjack_qt.advice.fairness import FEWEST_CARDS, SUSPICIOUS, Fairness
from blackjack_qt.advice.grading import Grade
from blackjack_qt.advice.records import Habit
from blackjack_qt.game.money import TENTHS
from blackjack_qt.game.profiles import Coaching, Player, Yardstick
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
    parts = [_judgement(given.player, given.grade)]
    if given.grade.mistake and given.best_for_these_cards:
        parts.append(tr("For these exact cards, though, it was best."))
    if given.hinted:
        parts.append(tr("(With a hint.)"))
    return " ".join(parts)


def _shown_cost(grade: Grade) -> Decimal:
    """The difference between the two values as they are written, so that a reader can check it."""
    best, made = told_apart(grade.values[grade.best], grade.values[grade.move], grade.bet)
    return best - made


def _judgement(player: Player, grade: Grade) -> str:
    name = player.name
    if not grade.mistake:
        return tr("{name}: {move} was right.").format(name=name, move=move_name(grade.move))
    text = {
        Yardstick.CHART: tr("{name}: by the chart, {move} cost {cost} chips."),
        Yardstick.EXACT: tr("{name}: for this shoe, {move} cost {cost} chips."),
    }[player.yardstick]
    lost = exactly(_shown_cost(grade))
    reason = comparison(grade.values, grade.best, grade.move, grade.bet)
    return f"{text.format(name=name, move=move_name(grade.move), cost=lost)} {reason}"


def review(verdicts: list[Verdict]) -> str:
    wrong = [each for each in verdicts if each.grade.mistake]
    if not wrong:
        return tr("Every decision was right.") if verdicts else ""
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
