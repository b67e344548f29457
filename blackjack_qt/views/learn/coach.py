"""Each seated player's choice of coaching, and of the yardstick that they are graded by."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.profiles import Coaching, Player, Yardstick
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.viewmodels.support.preferences import Preferences
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.widgets.choices import Choice, setting_row
from blackjack_qt.views.widgets.layouts import column
from blackjack_qt.views.widgets.page_parts import scrolling_panel
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.text import Paragraph, heading
from blackjack_qt.wording.coach import coaching_names, yardstick_names
from blackjack_qt.wording.language import tr


class CoachingRow(QWidget):
    """A row with one seated player's choices of coaching and of yardstick."""

    def __init__(self, lobby: LobbyViewModel, seat: int) -> None:
        super().__init__()

        def choose(setting: str, value: Coaching | Yardstick) -> None:
            lobby.set_coaching(lobby.state.seated_players[seat].player, setting, value)

        self._name = heading("")
        self._coaching = Choice(f"coaching_{seat}", "", coaching_names(), partial(choose, "coaching"))
        self._yardstick = Choice(f"yardstick_{seat}", "", yardstick_names(), partial(choose, "yardstick"))
        coaching = setting_row(tr("Coach"), self._coaching, share=2)
        yardstick = setting_row(tr("Graded by"), self._yardstick, share=2)
        self.setLayout(column(self._name, coaching, yardstick, gap=14))

    def show_player(self, player: Player, lists_count: bool) -> None:
        self._name.set_text(player.name)
        self._coaching.set_label(f"{player.name}, {tr('Coach')}")
        self._coaching.set_value(player.coaching)
        self._yardstick.set_label(f"{player.name}, {tr('Graded by')}")
        self._yardstick.set_listed(Yardstick.COUNT, lists_count)
        self._yardstick.set_value(player.yardstick)


class CoachPage(Page):
    """A `CoachingRow` for each seated player."""

    def __init__(self, lobby: LobbyViewModel, preferences: Preferences, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._lobby, self._preferences = lobby, preferences

    def build(self) -> QLayout:
        about = tr(
            "Every decision is graded for your statistics, whether or not the coach speaks. "
            "The chart can be learned by heart; exact play also counts the cards gone. "
            "A change applies from the next round."
        )
        self._rows = Repeater(partial(CoachingRow, self._lobby), gap=14)
        about_count = tr("“My count” grades your bets by your ramp, and your plays by your indices.")
        self._about_count = Paragraph(about_count, 17, theme.MUTED)
        body = scrolling_panel("coach", Paragraph(about, 17, theme.MUTED), self._about_count, self._rows)
        return column(self.header(tr("Coach")), (body, 1))

    def refresh(self) -> None:
        seats = self._lobby.state.seated_players
        has_counter = any(seated.player.yardstick is Yardstick.COUNT for seated in seats)
        lists_count = has_counter or self._preferences.offers_counting
        self._about_count.setVisible(lists_count)
        for line, seated in self._rows.pair(seats):
            line.show_player(seated.player, lists_count)
