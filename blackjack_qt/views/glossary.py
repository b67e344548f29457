"""The sheet that puts a table's shorthand into plain words."""

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.views import theme
from blackjack_qt.views.painting import LEFT
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.layouts import column, row
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import FittedScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel


class TermRow(QWidget):
    """An abbreviation beside its meaning."""

    def __init__(self) -> None:
        super().__init__()
        self.sign, self.meaning = (
            LineLabel(size=19, colour=theme.GOLD, bold=True),
            MessageLabel(19, 48, align=LEFT),
        )
        self.sign.setFixedWidth(px(190))
        self.meaning.setFixedHeight(max(36, px(40)))
        self.setLayout(row(self.sign, (self.meaning, 1)))


class GlossaryPage(Sheet):
    """A line for each part of the shorthand."""

    def build(self) -> QLayout:
        self._rows = Repeater(lambda _place: TermRow(), gap=0)
        return self.sheet("", FittedScrollArea("glossary", column(self._rows)), widest=860)

    def refresh(self) -> None:
        title, terms = self.navigator.glossary
        self.set_title(title)
        for line, term in zip(self._rows.set_count(len(terms)), terms, strict=True):
            line.sign.set_text(term.sign)
            line.meaning.set_text(term.meaning)
