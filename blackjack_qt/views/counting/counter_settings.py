"""A counter's settings, in one place."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.profiles import Player, Yardstick
from blackjack_qt.viewmodels.counting.counter_settings import CounterSettingsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.wording.counting import rounding_names, system_names
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.layouts import column, stretch_row
from blackjack_qt.views.widgets.page_parts import scrolling_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.text import MessageLabel, Paragraph


class GradingRow(QWidget):
    """Whether one seated player is graded by their count."""

    def __init__(self, settings: CounterSettingsViewModel, seat: int) -> None:
        super().__init__()
        self._name = MessageLabel(19, 56, align=LEFT)
        self._choice = Choice(f"graded_{seat}", "", _switch(), partial(settings.grade_by_count, seat))
        self.setLayout(stretch_row((self._name, 3 if theme.metrics.upright else 4), (self._choice, 7)))

    def show_player(self, player: Player, is_alone: bool) -> None:
        label = tr("Grade me by my count") if is_alone else f"{player.name} · {tr('Grade me by my count')}"
        self._name.set_text(label)
        self._choice.set_label(label)
        self._choice.set_value(player.yardstick is Yardstick.COUNT)


class CounterSettingsPage(Page):
    """The system, the rounding, the grading, and the way to the indices and the ramp."""

    def __init__(self, settings: CounterSettingsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._settings = settings
        self.refresh_on(settings.changed)

    def build(self) -> QLayout:
        settings, go = self._settings, self.navigator.go
        system, rounding, shown = (
            tr("Counting system"),
            tr("Rounding the true count"),
            tr("Count at the table"),
        )
        self._system = Choice("count_system", system, system_names(), settings.choose_system)
        self._rounding = Choice("count_rounding", rounding, rounding_names(), settings.choose_rounding)
        self._shown = Choice("show_count", shown, _switch(), settings.show_count)
        self._grading = Repeater(partial(GradingRow, settings), gap=14)
        examples = [MessageLabel(16, 48, settings.example(each)) for each in rounding_names()]
        about = tr("The coach then grades your bets by your ramp, and your plays by your indices.")
        indices = Button(PageId.INDICES, tr("Index plays"), partial(go, PageId.INDICES))
        planner = Button(PageId.PLANNER, tr("Bet planner"), partial(go, PageId.PLANNER))
        body = scrolling_panel(
            "counter_settings",
            setting_row(system, self._system),
            column(
                setting_row(rounding, self._rounding), setting_row("", stretch_row(*examples, gap=8)), gap=0
            ),
            setting_row(shown, self._shown),
            self._grading,
            Paragraph(about, 17, theme.MUTED),
            stretch_row(indices, planner),
        )
        return column(self.header(tr("Counter's settings")), (body, 1))

    def refresh(self) -> None:
        settings, players = self._settings, self._settings.players
        self._system.set_value(settings.system)
        self._rounding.set_value(settings.rounding)
        self._shown.set_value(settings.shows_count)
        for line, player in zip(self._grading.set_count(len(players)), players, strict=True):
            line.show_player(player, len(players) == 1)


def _switch() -> dict[bool, str]:
    return {False: tr("Off"), True: tr("On")}
