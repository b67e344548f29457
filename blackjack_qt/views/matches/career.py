"""The career's map, beside the venue that is chosen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.faces import animal_look
from blackjack_qt.game.prizes import VENUE_CLOTHS
from blackjack_qt.game.venues import Star
from blackjack_qt.viewmodels.matches.career import CareerViewModel, stops_of
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import art, theme
from blackjack_qt.views.matches.career_map import CareerMap
from blackjack_qt.views.matches.figures import Painted
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import LEFT, inset
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.celebration import draw_glow, draw_star
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import Picker, bar_button
from blackjack_qt.views.widgets.surfaces import Panel
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph, headline
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.rivals import rival_name
from blackjack_qt.wording.venues import host_line, star_goal, stars_text, venue_name

PANEL_WIDTH = 350


class CareerPage(Page):
    """A tap on the map chooses a venue, and the panel says who waits there and what its stars are for."""

    def __init__(self, career: CareerViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.career = career
        self.entered.connect(career.open)
        self.refresh_on(career.changed)

    def build(self) -> QLayout:
        career = self.career
        self._who = Picker("player", tr("Player"), self.navigator, career.choose_player)
        self._who.setFixedWidth(px(160 if metrics.narrow else 220))
        header = self.header(tr("Career"), self.header_link(PageId.PRIZES, tr("Cards and cloths")), self._who)
        self._map = CareerMap(career.choose)
        self._restart = bar_button("restart_venue", tr("Start again"), career.ask_to_restart)
        self._play = bar_button("play_venue", "", self.guarded(career.play), ButtonStyle.PRIMARY)
        details = column((self._details(), 1), stretch_row(self._restart, self._play))
        if metrics.narrow:
            return column(header, (self._map, 1), details)
        side = container(details)
        side.setFixedWidth(px(PANEL_WIDTH))
        return column(header, (row((self._map, 1), side), 1))

    def refresh(self) -> None:
        career, venue = self.career, self.career.venue
        stars = stars_text(career.career.star_count)
        self.set_title(stars if metrics.narrow else f"{tr('Career')} · {stars}")
        self._who.set_options(career.names, career.player.id)
        self._who.setVisible(len(career.names) > 1)
        self._map.show_stops(stops_of(career.career), venue, career.player.look)
        self._name.set_text(venue_name(venue))
        self._description.set_text(career.description)
        self._host.set_text(tr("Your host: {name}").format(name=rival_name(venue.host)))
        self._habit.set_text(host_line(venue))
        for star, label in self._goals.items():
            is_earned = star in career.career.stars_at(venue)
            label.set_text(star_goal(star, venue), theme.PALE_GOLD if is_earned else theme.TEXT)
            label.setAccessibleDescription(tr("Yours already") if is_earned else "")
        self._restart.setVisible(career.can_restart)
        self._play.set_label(*career.play_label)
        self._play.set_available(
            career.can_play, keep_look=career.career.is_open(venue) and not career.can_play
        )
        self.update()

    def spoken_summary(self) -> str:
        return f"{self.accessibleName()}. {self._name.text()}. {self._description.text()}"

    def _details(self) -> Panel:
        self._name = headline()
        self._description = MessageLabel(18, 60 if metrics.small else 76, align=LEFT)
        self._host, self._habit = LineLabel(size=17, bold=True), Paragraph("", 15, theme.MUTED)
        self._goals = {star: LineLabel(size=17) for star in Star}
        host = container(
            row(Painted(self._paint_host, 52), (column(1, self._host, self._habit, 1, gap=0), 1))
        )
        goals = column(*map(self._goal_row, Star), gap=4)
        if not metrics.narrow:
            picture = Painted(self._paint_venue)
            return Panel(column((picture, 1), self._name, self._description, host, goals, gap=10, margin=18))
        left, right = column(self._name, self._description, gap=0), column(host, goals, gap=8)
        panel = Panel(column(stretch_row(container(left), container(right), gap=18), margin=14))
        host.setHidden(metrics.small)  # only now: shown with no parent, it would open as a window
        return panel

    def _goal_row(self, star: Star) -> QLayout:
        def paint(painter: QPainter, rect: QRectF) -> None:
            draw_star(painter, rect, star in self.career.career.stars_at(self.career.venue))

        return row(Painted(paint, 30), (self._goals[star], 1), gap=10)

    def _paint_host(self, painter: QPainter, rect: QRectF) -> None:
        art.draw_face(painter, rect, animal_look(self.career.venue.host))

    def _paint_venue(self, painter: QPainter, rect: QRectF) -> None:
        """Paint the venue on its own cloth, with the other rivals at its door."""
        venue = self.career.venue
        art.draw_prize(painter, rect, VENUE_CLOTHS[venue.number - 1])
        draw_glow(painter, rect, theme.translucent(theme.PALE_GOLD, 170))
        art.draw_venue(painter, inset(rect, px(12)), venue)
        side = min(px(42), rect.height() / 4.5)
        for place, rival in enumerate(venue.rivals[1:]):
            disc = QRectF(
                rect.right() - side - px(8), rect.bottom() - (place + 1) * (side + px(5)) - px(3), side, side
            )
            art.draw_face(painter, disc, animal_look(rival))
