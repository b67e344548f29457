"""One page gathers a counter's settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.profiles import Player, Yardstick
from blackjack_qt.viewmodels.counting.counter_settings import CounterSettingsViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.lobby import pictures
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.layouts import column, container, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker, titled_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import ScrollArea
from blackjack_qt.views.widgets.tag_strip import TagStrip
from blackjack_qt.views.widgets.text import MessageLabel, Paragraph
from blackjack_qt.views.widgets.tile import Picture, Tile
from blackjack_qt.wording.counting import rounding_names, system_name
from blackjack_qt.wording.language import tr


class GradingRow(QWidget):
    def __init__(self, settings: CounterSettingsViewModel, seat: int) -> None:
        super().__init__()
        self._name = MessageLabel(18, 56, align=LEFT)
        self._choice = Choice(f"graded_{seat}", "", _switch(), partial(settings.grade_by_count, seat))
        self.setLayout(stretch_row(self._name, self._choice))

    def show_player(self, player: Player, is_alone: bool) -> None:
        label = tr("Grade me by my count") if is_alone else f"{player.name} · {tr('Grade me by my count')}"
        self._name.set_text(label)
        self._choice.set_label(label)
        self._choice.set_value(player.yardstick is Yardstick.COUNT)


class CounterSettingsPage(Page):
    def __init__(self, settings: CounterSettingsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._settings = settings
        self.entered.connect(settings.open)
        self.refresh_on(settings.changed)

    def build(self) -> QLayout:
        method, at_the_table, links = self._method(), self._at_the_table(), self._links()
        self._player = Picker("player", tr("Player"), self.navigator, self._settings.choose_player)
        header = column(self.header(tr("Counter's settings")), self._player)
        if theme.metrics.small:  # the links stay in sight below what scrolls
            return column(header, (ScrollArea("counter_settings", column(method, at_the_table)), 1), links)
        if theme.metrics.narrow:
            body = column((method, 2), at_the_table, (links, 1))
        else:
            body = stretch_row(container(method), container(column(at_the_table, (links, 1))))
        return column(header, (ScrollArea("counter_settings", body), 1))

    def refresh(self) -> None:
        settings, players = self._settings, self._settings.players
        self._player.set_options(settings.known_names, settings.player)
        self._player.setVisible(len(settings.known_names) > 1)
        self._system.set_label(system_name(settings.counting.system), tr("Tap to change"))
        self._how.set_text(settings.how_it_counts)
        self._rounding_panel.setVisible(settings.counting.system.is_balanced)
        self._tags.show_system(settings.counting.system)
        self._rounding.set_value(settings.counting.rounding)
        self._shown.set_value(settings.shows_count)
        for line, player in self._grading.pair(players):
            line.show_player(player, len(players) == 1)

    def _links(self) -> QLayout:
        settings, leaving, risk = self._settings, tr("When to leave the chart"), tr("Your ramp and its risk")
        return stretch_row(
            _link(PageId.INDICES, tr("Index plays"), settings.open_indices, pictures.index_cells, leaving),
            _link(PageId.PLANNER, tr("Bet planner"), settings.open_planner, pictures.ramp, risk),
        )

    def _method(self) -> QLayout:
        settings, system, rounding = self._settings, tr("Counting system"), tr("Rounding the true count")
        self._system = Button("system", "", lambda: self.navigator.ask_system(settings.player), text_size=21)
        self._how = Paragraph("", 17, theme.MUTED)
        self._rounding = Choice("count_rounding", rounding, rounding_names(), settings.choose_rounding)
        self._tags = TagStrip()
        self._tags.setMinimumHeight(max(104, px(112)))
        examples = [MessageLabel(17, 50, settings.example(each)) for each in rounding_names()]
        roundings = column(self._rounding, stretch_row(*examples, gap=8), gap=4)
        self._rounding_panel = titled_panel(rounding, roundings)
        system_panel = titled_panel(system, self._system, (self._tags, 1), self._how)
        return column((system_panel, 1), self._rounding_panel)

    def _at_the_table(self) -> QWidget:
        settings, shown = self._settings, tr("Count at the table")
        self._shown = Choice("show_count", shown, _switch(), settings.show_count)
        self._grading = Repeater(partial(GradingRow, settings), gap=14)
        about = tr("The coach then grades your bets by your ramp, and your plays by your indices.")
        return titled_panel(
            tr("Help at the table"),
            stretch_row(MessageLabel(18, 56, shown, LEFT), self._shown),
            self._grading,
            Paragraph(about, 17, theme.MUTED),
        )


def _link(name: str, title: str, go: Callable[[], object], picture: Picture, caption: str) -> Button:
    link = Button(name, title, go) if theme.metrics.small else Tile(name, title, go, picture, caption=caption)
    link.setMinimumHeight(theme.target(56 if theme.metrics.small else 190))
    return link


def _switch() -> dict[bool, str]:
    return {False: tr("Off"), True: tr("On")}
