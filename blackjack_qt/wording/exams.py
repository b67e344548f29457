"""The exam and its report are put into words here."""

from blackjack_qt.counting.systems import decks_in
from blackjack_qt.storage.queries.exams import SavedExam
from blackjack_qt.training.exam_report import ExamReport, Miscount, Misjudgement, Misplay, Skill, Slip, Worth
from blackjack_qt.training.grading import BetGrade
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counter import ramp_rule, rule_behind
from blackjack_qt.wording.counting import decks, signed, system_names
from blackjack_qt.wording.game import move_name, round_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, fixed, out_of, whole
from blackjack_qt.wording.planner import Figure
from blackjack_qt.wording.tables import table_name

RULE_OF_THREE = 3
"""No fault in n tries still allows, 19 times in 20, a fault rate of up to 3 in n."""


def skill_names() -> dict[Skill, str]:
    return {
        Skill.COUNT: tr("Running count"),
        Skill.DECKS: tr("Deck estimate"),
        Skill.BETS: tr("Bets"),
        Skill.PLAYS: tr("Plays"),
    }


def exam_caption(exam: SavedExam) -> str:
    picked = tr("A shoe picked for its high counts") if exam.high_counts else ""
    return " · ".join(filter(None, (picked, table_name(exam.table), system_names()[exam.method.system])))


def outcome(report: ExamReport) -> str:
    if not report.is_whole_shoe:
        return tr("Exam ended early")
    return tr("Exam passed") if report.score.passed else tr("Not passed yet")


def skill_figure(report: ExamReport, skill: Skill, worth: Worth | None) -> Figure:
    right, asked = report.right(skill), report.asked[skill]
    cost = "…" if worth is None else _an_hour(-worth.costs[skill])
    if worth and not worth.costs[skill]:
        cost = tr("No cost") if right == asked else tr("No cost in this shoe")
    return Figure(out_of(right, asked), cost, Tone.GOOD if right == asked else Tone.BAD)


def worth_sentence(worth: Worth | None) -> str:
    if worth is None:
        return tr("Simulating…")
    text = tr("This game is worth {perfect} chips an hour played perfectly, and {played} as you play it.")
    return text.format(perfect=_amount(worth.perfect), played=_amount(worth.as_played))


def caveat(report: ExamReport, worth: Worth | None, rounds_an_hour: int) -> str:
    if worth is None:
        return ""
    if worth.doubt:
        text = tr("One shoe shows little: your own figure could be anywhere from {low} to {high}.")
        low, high = worth.as_played - worth.doubt, min(worth.perfect, worth.as_played + worth.doubt)
        doubt = text.format(low=_amount(low), high=_amount(high))
    else:
        text = tr("One shoe shows little: someone who slips once in {decisions} decisions could do as well.")
        decisions = report.asked[Skill.BETS] + report.asked[Skill.PLAYS]
        doubt = text.format(decisions=whole(max(2, decisions // RULE_OF_THREE)))
    text = tr("At {rounds} rounds an hour; the simulation is good to ±{error}.")
    return f"{doubt} {text.format(rounds=whole(rounds_an_hour), error=fixed(2 * worth.error, 1))}"


def slip_title(slip: Slip) -> str:
    return f"{round_name(slip.round + 1)} · {skill_names()[slip.skill]}"


def slip_text(slip: Slip) -> str:
    text = _what_happened(slip.what)
    if not slip.is_knock_on:
        return text
    if slip.skill is Skill.COUNT:
        return text + " " + tr("It fits the count that you had.")
    return text + " " + tr("It fits your estimate of the decks.")


def _what_happened(what: Miscount | Misjudgement | BetGrade | Misplay) -> str:
    if isinstance(what, BetGrade):
        return ramp_rule(what)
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


def _an_hour(amount: float) -> str:
    return tr("{amount} an hour").format(amount=_amount(amount))


def _amount(chips: float) -> str:
    return fixed(chips, 1 if abs(chips) < 100 else 0, signed=True)
