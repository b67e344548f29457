"""The history of a player's exams is put into words here."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.queries.exams import ExamResult
from blackjack_qt.wording.counting import system_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, moment, percent
from blackjack_qt.wording.path import share_text
from blackjack_qt.wording.plots import Series
from blackjack_qt.wording.tables import table_name

TREND_HEIGHTS = (0.8, 1)


class ExamSummary(NamedTuple):
    """These are the words of one row of the history."""

    verdict: str
    tone: Tone
    share: str
    game: str
    when: str
    note: str

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.verdict, self.share, self.game, self.when, self.note)))


def game_name(table: Table, system: CountingSystem) -> str:
    return f"{table_name(table)} · {system_name(system)}"


def exam_summary(result: ExamResult) -> ExamSummary:
    return ExamSummary(
        _verdict(result),
        Tone.GOOD if result.score.passed and not result.is_one_shoe else Tone.PLAIN,
        share_text(result.score.share),
        game_name(result.table, result.system),
        moment(result.started_at),
        _note(result),
    )


def exam_trend(results: Sequence[ExamResult], table: Table, system: CountingSystem) -> Series:
    """Plot the scores of the full exams at one table and in one system, given the latest first."""
    shares = [each.score.share for each in reversed(results) if each.counts_for(table, system)]
    return Series(
        tr("Right answers"),
        share_text(shares[-1]) if shares else "",
        list(enumerate(shares)),
        partial(percent, places=0),
        game_name(table, system),
        TREND_HEIGHTS,
    )


def _verdict(result: ExamResult) -> str:
    if result.ended_early:
        return tr("Exam ended early")
    return tr("Exam passed") if result.score.passed else tr("Not passed")


def _note(result: ExamResult) -> str:
    if result.is_one_shoe:
        return tr("The old exam of one shoe, which no longer counts")
    if not result.timed_answers:
        return ""
    text = tr("Dealer's pace: {late} of {timed} answers late")
    return text.format(late=result.late_answers, timed=result.timed_answers)
