"""The badges: each with its emblem, how to earn it, and how near it is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.training.badges import Badge, BadgeProgress
from blackjack_qt.viewmodels.records.badges import BadgesViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT, RIGHT
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.emblems import draw_emblem
from blackjack_qt.views.widgets.figures import ProgressBar
from blackjack_qt.views.widgets.layouts import column, grid, row
from blackjack_qt.views.widgets.page_parts import Picker
from blackjack_qt.views.widgets.surfaces import Drawing, Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, headline
from blackjack_qt.wording.badges import badge_name, how_to_earn, progress
from blackjack_qt.wording.language import tr


class Medal(Drawing):
    """A badge's emblem."""

    def __init__(self, badge: Badge) -> None:
        super().__init__()
        self._badge, self.is_earned = badge, False
        self.setFixedSize(px(92), px(92))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_emblem(painter, rect, self._badge, self.is_earned)


class BadgeCard(Panel):
    def __init__(self, badge: Badge) -> None:
        medal, name, bar = Medal(badge), headline(21, badge_name(badge), theme.TEXT), ProgressBar()
        bar.setAccessibleName(badge_name(badge))
        how, figure = MessageLabel(15, 54, align=LEFT), LineLabel(size=15, bold=True, align=RIGHT)
        how.set_text(how_to_earn(badge), theme.MUTED)
        super().__init__(row(medal, (column(name, how, row((bar, 1), figure), gap=2), 1), gap=14, margin=14))
        self._medal, self._name, self._bar, self._figure = medal, name, bar, figure

    def show_standing(self, standing: BadgeProgress) -> None:
        self._medal.is_earned = standing.is_earned
        self._medal.update()
        self._name.set_text(badge_name(standing.badge), theme.PALE_GOLD if standing.is_earned else theme.TEXT)
        self._bar.show_share(standing.share)
        self._figure.set_text(progress(standing), theme.GOLD if standing.is_earned else theme.MUTED)


class BadgesPage(Page):
    def __init__(self, badges: BadgesViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._badges = badges
        self.entered.connect(badges.open)
        self.refresh_on(badges.changed)

    def build(self) -> QLayout:
        self._who = Picker("player", tr("Player"), self.navigator, self._badges.choose_player)
        self._who.setFixedWidth(px(200))
        self._cards = {badge: BadgeCard(badge) for badge in Badge}
        cards = grid(list(self._cards.values()), 1 if metrics.small else 2 if metrics.narrow else 3)
        return column(self.header(tr("Badges"), self._who), (ScrollArea("badges", column(cards, 1)), 1))

    def refresh(self) -> None:
        badges = self._badges
        self.set_title(badges.summary if badges.standings else tr("Badges"))
        self._who.set_options(badges.people, badges.player)
        for standing in badges.standings or [BadgeProgress(badge, None) for badge in Badge]:
            self._cards[standing.badge].show_standing(standing)
