"""The exam and its report are put into words here."""

from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.systems import CountingSystem, decks_in
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.training.exam_report import (
    PASS_PERCENT,
    Error,
    ExamReport,
    Miscount,
    Misjudgement,
    Skill,
    Slip,
    WrongShoe,
)
from blackjack_qt.training.exam_worth import Worth
from blackjack_qt.training.grading import BetGrade
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counter import leaving_rule, ramp_rule, rule_behind
from blackjack_qt.wording.counting import decks, signed
from blackjack_qt.wording.game import move_name, round_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, fixed, out_of, percent, whole
from blackjack_qt.wording.past_exams import game_name
from blackjack_qt.wording.planner import Figure, ace_note, company, ruin_chance


def skill_names() -> dict[Skill, str]:
    return {
        Skill.COUNT: tr("Running count"),
        Skill.DECKS: tr("Deck estimate"),
        Skill.BETS: tr("Bets"),
        Skill.INDICES: tr("Index plays"),
        Skill.PLAYS: tr("Other plays"),
    }


def exam_caption(exam: SavedExam) -> str:
    return game_name(exam.table, exam.method.system)


def outcome(exam: SavedExam, report: ExamReport, worth: Worth | None) -> str:
    """Give the report's title. A pass means only that the plan was followed, and the plan may lose."""
    if exam.is_one_shoe:
        return tr("An old exam of one shoe")
    if not report.is_complete:
        return tr("Exam ended early")
    if not report.score.passed:
        return tr("Not passed yet")
    if worth is None or worth.played is None or worth.played.low > 0:
        return tr("Exam passed")
    if worth.played.value.hourly < 0:
        return tr("Passed, but you would lose")
    return tr("Passed, but you may lose")


def skill_figure(report: ExamReport, skill: Skill, worth: Worth | None) -> Figure:
    right, asked = report.right(skill), report.asked[skill]
    if not asked:
        return Figure(detail=tr("Not asked"))
    tone = Tone.GOOD if report.passes(skill) else Tone.BAD
    return Figure(out_of(right, asked), _cost(report, skill, worth), tone)


def worth_sentence(worth: Worth | None) -> str:
    if worth is None:
        return tr("Simulating…")
    text = tr("Played perfectly: {amount} chips an hour, risk of ruin {risk}.")
    lines = [text.format(amount=_amount(worth.perfect.hourly), risk=ruin_chance(worth.perfect.risk))]
    if worth.played:
        hourly, risk = worth.played.value
        text = tr("As you play it: {amount} chips an hour, risk of ruin {risk}.")
        lines.append(text.format(amount=_amount(hourly), risk=ruin_chance(risk)))
    if worth.perfect.hourly <= 0:
        lines.append(tr("Even perfect play does not win with this plan at this table."))
    return "\n".join(lines)


def caveat(worth: Worth | None, plan: Plan, system: CountingSystem) -> str:
    if worth is None:
        return ""
    text = tr("At {rounds} rounds an hour, with a bankroll of {bankroll}.")
    terms = text.format(rounds=whole(plan.rounds_an_hour), bankroll=whole(plan.bankroll))
    terms += " " + company(plan.others)
    if worth.played is None:
        sentences = [terms, tr("Too little was asked to price your own game.")]
    else:
        text = tr("In the long run your own figure is likely to be from {low} to {high}.")
        doubt = text.format(low=_amount(worth.played.low), high=_amount(worth.played.high))
        sentences = [
            doubt,
            tr("The low end allows for slips that one exam may not show."),
            terms,
            tr("The cards were reordered to ask everything; the figures allow for it."),
        ]
    return " ".join([*sentences, ace_note(system)]).strip()


def slip_title(slip: Slip) -> str:
    return f"{round_name(slip.round + 1)} · {skill_names()[slip.skill]}"


def slip_text(slip: Slip) -> str:
    text = _what_happened(slip.what)
    if not slip.is_knock_on:
        return text
    if slip.skill is Skill.COUNT:
        return text + " " + tr("It fits the count that you had.")
    return text + " " + tr("It fits your estimate of the decks.")


def _what_happened(what: Error) -> str:
    if isinstance(what, BetGrade):
        return ramp_rule(what)
    if isinstance(what, WrongShoe):
        return leaving_rule(not what.has_left, what.true_count, what.system)
    if isinstance(what, Misjudgement):
        text = tr("You said {said} decks; there were {actual}.")
        return text.format(said=decks(decks_in(what.said)), actual=fixed(float(decks_in(what.actual)), 1))
    if isinstance(what, Miscount):
        text = tr("You said {said}; it was {actual}. It went astray between cards {first} and {last}.")
        first, last = what.cards[0], what.cards[-1]
        return text.format(said=signed(what.said), actual=signed(what.actual), first=first, last=last)
    if rule := rule_behind(what.grade):
        return rule
    text = tr("{hand}: {best}, not {move}.")
    return text.format(
        hand=cell_name(what.cell), best=move_name(what.grade.best), move=move_name(what.grade.move)
    )


def pass_mark(report: ExamReport, skill: Skill) -> str:
    if report.passes(skill):
        return tr("Passed") if report.is_complete and report.asked[skill] else ""
    if 100 * report.right(skill) >= PASS_PERCENT[skill] * report.asked[skill]:
        return tr("One bet is often wrong")
    return tr("Needs {share}").format(share=percent(PASS_PERCENT[skill] / 100, 0))


def _cost(report: ExamReport, skill: Skill, worth: Worth | None) -> str:
    if worth is None:
        return "…"
    if worth.played is None:
        return ""
    if cost := worth.played.costs[skill]:
        is_bold = cost < 0 and worth.played.value.risk > worth.perfect.risk
        text = tr("{amount} an hour, more risk") if is_bold else tr("{amount} an hour")
        return text.format(amount=_amount(-cost))
    return tr("No cost") if report.right(skill) == report.asked[skill] else tr("No cost this time")


def _amount(chips: float) -> str:
    return fixed(chips, 1 if abs(chips) < 100 else 0, signed=True)
