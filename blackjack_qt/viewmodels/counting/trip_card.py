"""A trip card puts on one page all that a counter takes to a table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_qt.advice.rows import LONG_ROWS, Cell, Chart
from blackjack_qt.counting.plans import Plan
from blackjack_qt.counting.systems import CountingSystem
from blackjack_qt.game.cards import SEVEN, VALUES
from blackjack_qt.game.rules import Rules
from blackjack_qt.services.planner.simulating import Estimate, Game, share_done
from blackjack_qt.viewmodels.counting.planner import PlannerViewModel
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.wording import planner as wording
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counter import bet_name
from blackjack_qt.wording.counting import count_name, how_it_counts, signed, system_name
from blackjack_qt.wording.game import value_sign
from blackjack_qt.wording.indices import chart_notes, insurance_sentence, signs_key
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import percent, whole
from blackjack_qt.wording.tables import bet_range, table_name

PLAYS_A_LINE = 3


class Strip(NamedTuple):
    """A strip is a heading over a row of boxes, each with a label, a value and perhaps a detail."""

    heading: str
    boxes: Sequence[tuple[str, ...]]


class TripCard(NamedTuple):
    title: str
    rules: Rules
    chart: Chart
    notes: dict[Cell, str]
    legend: list[str]
    strips: list[Strip]
    small_print: list[str]


class TripCardViewModel(QObject):
    """A card is made on request, once the planner has priced that very plan with the player's indices."""

    changed = Signal()
    made = Signal(TripCard)

    def __init__(self, planner: PlannerViewModel, charts: Worker) -> None:
        super().__init__()
        self._planner, self._chart_job = planner, ChartJob(charts, self)
        self._is_asked = False
        self._chart_job.changed.connect(self._deliver)
        planner.changed.connect(self._deliver)
        planner.editor.changed.connect(self.cancel)

    @property
    def waiting(self) -> str:
        """Return how far a card that has been asked for has got, or else nothing."""
        if not self._is_asked:
            return ""
        return percent((self._chart_job.progress + self._share_priced) / 2, 0)

    def ask(self) -> None:
        self._is_asked = True
        self._chart_job.start(self._planner.game.rules)

    def cancel(self) -> None:
        if self._is_asked:
            self._is_asked = False
            self._chart_job.cancel()
            self.changed.emit()

    @property
    def _share_priced(self) -> float:
        planner = self._planner
        return share_done([planner.estimates.renewed(planner.game)], planner.rounds_to_compare)

    def _deliver(self) -> None:
        if not self._is_asked:
            return
        planner, chart = self._planner, self._chart_job.chart
        estimate = planner.estimates.renewed(planner.game)
        if chart and estimate and self._share_priced == 1 and not planner.is_finding_key:
            self._is_asked = False
            self.made.emit(self._card(estimate, chart))
        self.changed.emit()

    def _card(self, estimate: Estimate, chart: Chart) -> TripCard:
        game, plan = estimate.game, self._planner.editor.plan
        rules, learnt = game.rules, estimate.learnt
        insurance = insurance_sentence(learnt.insurance) if rules.insurance else tr("No insurance")
        notes = chart_notes(chart, learnt)
        verdict, _ = self._planner.verdict
        warning = f"{verdict} {wording.caution()}".strip()
        return TripCard(
            tr("Trip card: {table}").format(table=table_name(game.table)),
            rules,
            chart,
            notes,
            [insurance, *signs_key(game.system)],
            [_tags(game), _ramp(game, plan, self._planner.system_note), _figures(estimate, plan)],
            [*_long_hand_lines(notes), _setting(plan, rules), warning],
        )


def _tags(game: Game) -> Strip:
    system, decks = game.system, game.rules.decks
    heading = f"{system_name(system)}. {how_it_counts(system, decks)}"
    return Strip(heading, [box for value in VALUES for box in _tag_boxes(system, value)])


def _tag_boxes(system: CountingSystem, value: int) -> list[tuple[str, str]]:
    tag = system.tags[VALUES.index(value)]
    if system.by_colour and value == SEVEN:
        return [(tr("Red seven"), signed(2 * tag)), (tr("Black seven"), signed(0))]
    return [(value_sign(value), signed(tag))]


def _ramp(game: Game, plan: Plan, system_note: str) -> Strip:
    """Return the bet at each count. A step at which the player leaves has no bet of its own."""
    system, decks = game.system, game.rules.decks
    played = plan
    for step in range(plan.leaving_steps):
        played = played.with_bet(step, plan.whole_bets[plan.leaving_steps])
    boxes = [(sign, bet_name(bet)) for sign, bet in wording.bet_lines(played, system, decks)]
    if (leave_at := plan.leave_at(system, decks)) is not None:
        boxes[:1] = [(f"≤ {signed(leave_at)}", tr("New shoe")), (f"≥ {signed(leave_at + 1)}", boxes[0][1])]
    count = count_name(system)
    if system.is_balanced:
        count = _labelled(count, wording.true_count_meaning(game.rounding))
    return Strip(" · ".join(filter(None, (tr("Your bet at each count"), count, system_note))), boxes)


def _figures(estimate: Estimate, plan: Plan) -> Strip:
    figures = zip(wording.figure_titles(), wording.figures(estimate.forecast(plan), plan), strict=True)
    return Strip("", [(title, figure.amount, figure.detail) for title, figure in figures])


def _long_hand_lines(notes: dict[Cell, str]) -> list[str]:
    """Repeat the indices of long hands, whose cells are too small to read them in."""
    plays = [
        _labelled(cell_name(cell), " ".join(note.split()))
        for cell, note in sorted(notes.items())
        if cell.row in LONG_ROWS.get(cell.section, ())
    ]
    return [" · ".join(plays[first : first + PLAYS_A_LINE]) for first in range(0, len(plays), PLAYS_A_LINE)]


def _setting(plan: Plan, rules: Rules) -> str:
    names, shown = wording.setting_names(), ("bankroll", "rounds_an_hour", "others")
    numbers = (_labelled(names[setting], whole(getattr(plan, setting))) for setting in shown)
    return " · ".join([bet_range(rules), *numbers])


def _labelled(name: str, value: str) -> str:
    return tr("{setting}: {value}").format(setting=name, value=value)
