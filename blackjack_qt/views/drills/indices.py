"""The index drill."""

from PySide6.QtWidgets import QLayout

from blackjack_qt.game.cards import read_cards
from blackjack_qt.viewmodels.drills.indices import IndicesViewModel
from blackjack_qt.views import theme
from blackjack_qt.views.drills.base import DrillTab, MovesView
from blackjack_qt.views.drills.widgets import HandPicture, NamedFigure, cloth
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import along, column, container
from blackjack_qt.views.widgets.text import MessageLabel, announce
from blackjack_qt.wording.advice import cell_name
from blackjack_qt.wording.counting import count_name, named_count, signed
from blackjack_qt.wording.language import tr

SAMPLE_HAND = read_cards("10S 6H")


class IndicesTab(DrillTab):
    def build(self) -> QLayout:
        about = tr(
            "Twenty hands from the indices that you learn at this table, each at its index or one below. "
            "Those that you miss, here or at the table, come back."
        )
        return self.arrange(CardFan(240, SAMPLE_HAND), about, self.start_button())


class IndicesView(MovesView[IndicesViewModel]):
    def build(self) -> QLayout:
        self._picture, self._count, self._message = HandPicture(), NamedFigure(), MessageLabel(24, 130)
        words = container(column(1, self._count, self._message, 1))
        felt = cloth((along((self._picture, 3), (words, 1 if theme.metrics.tall else 3)), 1))
        return column((felt, 1), self.answer_bar())

    def refresh(self) -> None:
        indices = self.drill
        self._message.set_text(indices.message, theme.PALE_GOLD if indices.is_wrong else theme.TEXT)
        self._picture.setVisible(indices.has_question)
        self._count.setVisible(indices.has_question)
        self.show_moves(indices.drill_run.question.dealt.values if indices.has_question else ())
        if indices.has_question:
            self._show_question()

    def _show_question(self) -> None:
        indices, system = self.drill, self.drill.setup.counting.system
        side, dealt, _ = indices.drill_run.question
        self._picture.show_hand(dealt.up, dealt.hand.cards, indices.drill_run.known.table.rules)
        self._count.show_figure(count_name(system), signed(side.true_count))
        announce(self, f"{indices.message} {cell_name(dealt.cell)}. {named_count(side.true_count, system)}")
