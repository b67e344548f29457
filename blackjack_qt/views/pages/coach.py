"""Each seated player's choice of coaching, and of the yardstick that they are graded by."""

from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.wording.coach import coaching_names, yardstick_names
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, sheet
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.layouts import Item, column
from blackjack_qt.views.widgets.text import Paragraph, heading


class CoachPage(Page):
    def build(self) -> QLayout:
        lobby = self.game.lobby
        about = tr(
            "Every decision is graded for your statistics, whether or not the coach speaks. "
            "The chart can be learned by heart; exact play also counts the cards gone. "
            "A new yardstick applies from the next round."
        )
        rows: list[Item] = [Paragraph(about, 17, theme.MUTED)]
        for place, sitter in enumerate(lobby.state.sitters):
            player = sitter.player
            rows.append(heading(player.name))
            for setting, label, names in (
                ("coaching", tr("Coach"), coaching_names()),
                ("yardstick", tr("Yardstick"), yardstick_names()),
            ):
                choose = partial(lobby.set_coaching, player, setting)
                choice = Choice(
                    f"{setting}_{place}", f"{player.name}, {label}", names, getattr(player, setting), choose
                )
                rows.append(setting_row(label, choice, share=2))
        return column(self.header(tr("Coach")), (sheet("coach", *rows), 1))
