"""The strategy drill."""

from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.game.cards import read_cards
from blackjack_qt.training.records import STRATEGY_DRILLS
from blackjack_qt.viewmodels.drills.hands import HandsViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.drills.base import DrillTab, MovesView
from blackjack_qt.views.drills.widgets import HandPicture, cloth
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.figures import CardFan, LineList
from blackjack_qt.views.widgets.layouts import along, column, grid
from blackjack_qt.views.widgets.page_parts import side_panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph, announce
from blackjack_qt.wording import advice
from blackjack_qt.wording.drills import drill_name
from blackjack_qt.wording.language import tr

SAMPLE_HAND = read_cards("AS 7H")


class StrategyTab(DrillTab):
    def build(self) -> QLayout:
        about = tr(
            "Twenty hands, by this table's own chart. Hands that you miss, and close ones, come back; "
            "those that you know fade away. No chips are at stake."
        )
        height, size = (76, 22) if theme.metrics.small else (104, 28)
        tile, start = partial(Button, height=height, text_size=size), self.drills.start
        self._tiles = {each: tile(each, drill_name(each), partial(start, each)) for each in STRATEGY_DRILLS}
        tiles = grid(list(self._tiles.values()), 2 if theme.metrics.upright else 3, gap=8)
        return self.arrange(CardFan(240, SAMPLE_HAND), about, tiles)

    def refresh(self) -> None:
        for drill, tile in self._tiles.items():
            tile.set_label(tile.label, self.drills.standing(drill))
            tile.set_available(self.drills.can_start(drill))


class HandsView(MovesView[HandsViewModel]):
    def build(self) -> QLayout:
        self._picture, self._message = HandPicture(), MessageLabel(22, 64)
        self._cell, self._values = Paragraph(size=21, bold=True), LineList(1, mark_first=True)
        heading = LineLabel(advice.values_heading(), 15, theme.MUTED)
        self._panel = side_panel(self._cell, heading, self._values, 1)
        body = along((cloth((self._picture, 1), self._message), 1), self._panel)
        return column((body, 1), self.answer_bar())

    def refresh(self) -> None:
        hands = self.drill
        self._message.set_text(hands.message, theme.PALE_GOLD if hands.is_wrong else theme.TEXT)
        self._picture.setVisible(hands.has_question)
        self._panel.setVisible(hands.shows_verdict)
        self.show_moves(hands.drill_run.question.values if hands.has_question else ())
        if hands.has_question:
            self._show_question()

    def _show_question(self) -> None:
        hands, question = self.drill, self.drill.drill_run.question
        self._picture.show_hand(question.up, question.hand.cards, hands.drill_run.known.table.rules)
        if hands.shows_verdict:
            self._cell.set_text(advice.cell_name(question.cell))
            self._values.set_rows(len(hands.lines))
            self._values.show_lines(hands.lines)
        announce(self, hands.spoken)
