"""Past game nights, beside each player's wins."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.game_night.past import PastNightsViewModel, Tally
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.lobby.name_widgets import Avatar
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, RIGHT
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, heading


class TallyRow(QWidget):
    """A player, and the nights that they have won."""

    def __init__(self) -> None:
        super().__init__()
        self._avatar, self._name = Avatar(44), LineLabel(size=20, bold=True)
        self._wins = LineLabel("", 28, theme.PALE_GOLD, bold=True, align=RIGHT)
        self.setLayout(row(self._avatar, (self._name, 1), self._wins))

    def show_tally(self, tally: Tally) -> None:
        self._avatar.show_player(tally.name, theme.PLAYER_COLOURS[tally.colour])
        self._name.set_text(tally.name)
        self._wins.set_text(tally.wins)


class PastNightsPage(Page):
    """A tap on a night opens its podium."""

    def __init__(self, past: PastNightsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.past = past
        self.entered.connect(past.load)
        self.refresh_on(past.changed)

    def build(self) -> QLayout:
        self._tallies = Repeater(lambda _place: TallyRow())
        self._nights = Repeater(self._night_button, gap=8)
        self._older = Button("older", tr("Older nights"), self.past.show_older)
        wins = Panel(column(heading(tr("Nights won")), self._tallies, 1, margin=18))
        nights = column(self._nights, self._older, 1)
        if metrics.narrow:
            lists = column(ScrollArea("nights", column(wins, (nights, 1))))
        else:
            lists = stretch_row((ScrollArea("wins", column(wins)), 2), (ScrollArea("nights", nights), 3))
        self._lists = container(lists)
        text = tr("Each game night will be kept here, with its winner.")
        start = bar_button("first_night", tr("Start a game night"), self.navigator.back, ButtonStyle.PRIMARY)
        self._empty = container(column((Paragraph(text, 21, theme.MUTED, align=CENTRE), 1), start))
        return column(self.header(tr("Past nights")), (self._lists, 1), (self._empty, 1))

    def refresh(self) -> None:
        lines, tallies = self.past.lines, self.past.tallies
        for button, line in zip(self._nights.set_count(len(lines)), lines, strict=True):
            button.set_label(*line)
        for tally_row, tally in zip(self._tallies.set_count(len(tallies)), tallies, strict=True):
            tally_row.show_tally(tally)
        self._older.setVisible(self.past.has_older)
        self._lists.setVisible(not self.past.is_empty)
        self._empty.setVisible(self.past.is_empty)

    def _night_button(self, place: int) -> Button:
        return Button(f"night_{place}", "", partial(self.past.show_night, place), height=80, text_size=22)
