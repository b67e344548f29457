"""Past game nights, beside each player's wins."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.matches.past import PastNightsViewModel, Tally
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.lobby.name_widgets import Avatar
from blackjack_qt.views.matches.night_delegate import NightDelegate
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, RIGHT, fill, smooth_painter
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import FittedScrollArea, Panel, RowList
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, heading, headline
from blackjack_qt.wording.language import tr

MOST_TALLIES_HEIGHT = 300
"""This limit applies when the wins are above the list, not beside it."""


class TallyRow(QWidget):
    """A player and the nights that they have won, over a bar in their colour."""

    def __init__(self) -> None:
        super().__init__()
        self._colour, self._share = theme.BUTTON, 0.0
        self._avatar, self._name = Avatar(44), LineLabel(size=20, bold=True)
        self._wins = headline(align=RIGHT)
        self._wins.setFixedWidth(px(44))
        self.setLayout(row(self._avatar, (self._name, 1), self._wins))
        self.setContentsMargins(px(6), px(6), px(18), px(6))

    def show_tally(self, tally: Tally) -> None:
        self._colour, self._share = theme.PLAYER_COLOURS[tally.look.colour], tally.share
        self._avatar.show_look(tally.look)
        self._name.set_text(tally.name)
        self._wins.set_text(tally.wins, theme.PALE_GOLD if tally.share else theme.MUTED)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        bar = QRectF(self.rect())
        with smooth_painter(self) as painter:
            fill(painter, bar, bar.height() / 2, theme.SHADE)
            if self._share:
                bar.setWidth(bar.height() + (bar.width() - bar.height()) * self._share)
                fill(painter, bar, bar.height() / 2, theme.blend(theme.PANEL, self._colour, 0.28))


class PastNightsPage(Page):
    """The list of past nights. A tap on one opens its podium."""

    def __init__(self, past: PastNightsViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.past = past
        self.entered.connect(past.load)
        self.refresh_on(past.changed)

    def build(self) -> QLayout:
        self._tallies = Repeater(lambda _place: TallyRow(), 2 if metrics.narrow else 1, gap=8)
        nights = RowList("nights", tr("Past nights"), self.past.nights, self._open_row)
        nights.setItemDelegate(NightDelegate(nights))
        tallies = FittedScrollArea("wins", column(self._tallies, 1))
        wins = Panel(column(heading(tr("Nights won")), (tallies, 1), margin=18))
        if metrics.narrow:
            wins.setMaximumHeight(px(MOST_TALLIES_HEIGHT))
            lists = column(wins, (nights, 1))
        else:
            lists = stretch_row((wins, 3), (nights, 7))
        self._lists = container(lists)
        text = tr("Each game night will be kept here, with its winner.")
        start = bar_button("first_night", tr("Start a game night"), self.navigator.back, ButtonStyle.PRIMARY)
        self._empty = container(column((Paragraph(text, 21, theme.MUTED, align=CENTRE), 1), start))
        return column(self.header(tr("Past nights")), (self._lists, 1), (self._empty, 1))

    def refresh(self) -> None:
        for tally_row, tally in self._tallies.pair(self.past.tallies):
            tally_row.show_tally(tally)
        self._lists.setVisible(not self.past.is_empty)
        self._empty.setVisible(self.past.is_empty)

    def _open_row(self, place: int) -> None:
        if not self.is_guarded:
            self.past.show_night(place)
