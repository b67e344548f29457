"""How to play."""

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.table.session import Session
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.layouts import centred, column
from blackjack_qt.views.widgets.page_parts import header_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import Paragraph, heading
from blackjack_qt.wording.help import how_to_play
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.tables import table_name


class HelpPage(Page):
    """The rules of the table in use, in words."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._session = session

    def build(self) -> QLayout:
        self._sections = Repeater(lambda _place: HelpSectionView(), gap=22)
        body = ScrollArea("help", centred(column(Panel(column(self._sections, margin=28)), 1), 900))
        self._show_how = header_button("show_me_how", tr("Show me how"), self._session.show_how)
        return column(self.header("", self._show_how), (body, 1))

    def refresh(self) -> None:
        table = self._session.current_table
        self.set_title(f"{tr('How to play')} · {table_name(table)}")
        self._show_how.set_available(not self._session.in_round)
        for view, section in self._sections.pair(how_to_play(table.rules)):
            view.title.set_text(section.title)
            view.text.set_text(section.text)


class HelpSectionView(QWidget):
    """A heading over a paragraph."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.text = heading(""), Paragraph(size=19)
        self.setLayout(column(self.title, self.text, gap=4))
