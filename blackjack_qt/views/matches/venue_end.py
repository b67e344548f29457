"""The end of a visit to a venue, and the career's finale."""

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from blackjack_qt.game.faces import animal_look
from blackjack_qt.game.prizes import Back, Cloth, Prize
from blackjack_qt.game.rivals import Rival
from blackjack_qt.game.venues import MOST_STARS, VENUES, Star, Venue
from blackjack_qt.viewmodels.matches.career import stops_of
from blackjack_qt.viewmodels.matches.venue_end import VenueEndViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import art, theme
from blackjack_qt.views.matches.career_map import draw_stars
from blackjack_qt.views.matches.ceremony import DRUM_ROLL_MS, CeremonyPage
from blackjack_qt.views.matches.figures import LIFTING, Painted, Podium
from blackjack_qt.views.painting import CENTRE, centred_on, inset
from blackjack_qt.views.table.felt.animation import AnimationStep
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import ButtonStyle
from blackjack_qt.views.widgets.celebration import draw_glow, draw_star, draw_trophy
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph, heading, headline
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.prizes import prize_name
from blackjack_qt.wording.venues import stars_text, venue_name

VENUE_MS = 240
ARCH = ((-1, 0), (-0.95, 0.48), (-0.68, 0.87), (-0.24, 1), (0.24, 1), (0.68, 0.87), (0.95, 0.48), (1, 0))
"""Each venue is this share of the way across and up the finale's arch, from its middle."""


class StarsPage(CeremonyPage):
    """A page whose pictures spring up one after another, in the order of its `_steps()`."""

    def __init__(self, end: VenueEndViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.end = end
        self.ceremony.moved.connect(self.update)

    def _steps(self) -> Iterator[AnimationStep]:
        raise NotImplementedError

    def _celebrate(self) -> None:
        self.ceremony.play(self._steps(), self.end.tempo)

    def _grown(self, picture: Hashable, rect: QRectF) -> QRectF:
        """Return the part of its rectangle that a picture has grown to fill."""
        share = LIFTING.valueForProgress(self.ceremony.progress(picture))
        return centred_on(rect.center(), rect.width() * share, rect.height() * share)


class OpenedCard(Panel):
    """A venue, a card back or a cloth that has just been opened."""

    def __init__(self) -> None:
        self._opened: Venue | Prize = VENUES[0]
        self._kind, self._name = LineLabel("", 16, theme.GOLD, bold=True), LineLabel(size=19)
        words = column(1, self._kind, self._name, 1, gap=0)
        super().__init__(row(Painted(self._paint, 58), (words, 1), margin=7))

    def show_opened(self, opened: Venue | Prize) -> None:
        self._opened = opened
        kinds = {Venue: tr("Now open"), Back: tr("New card back"), Cloth: tr("New cloth")}
        self._kind.set_text(kinds[type(opened)])
        self._name.set_text(venue_name(opened) if isinstance(opened, Venue) else prize_name(opened))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        if isinstance(self._opened, Venue):
            art.draw_venue(painter, rect, self._opened)
        else:
            art.draw_prize(painter, rect, self._opened)


class VenueEndPage(StarsPage):
    """The three stars over the standings, with the decision to learn from and what was opened."""

    def __init__(self, end: VenueEndViewModel, navigator: Navigator) -> None:
        super().__init__(end, navigator)
        self.entered.connect(end.open)
        self.while_open(end.judged, self._celebrate)
        self.refresh_on(end.judged)

    def build(self) -> QLayout:
        self._headline, self._standings = headline(36 if metrics.small else 50, align=CENTRE), Podium()
        self._news = Paragraph(size=19, align=CENTRE)
        self._goals = [MessageLabel(18, 50, align=CENTRE) for _ in Star]
        self._notes = [LineLabel("", 16, theme.GOLD, bold=True, align=CENTRE) for _ in Star]
        stars = stretch_row(*(container(self._star_column(place)) for place in range(len(Star))))
        self._opened = Repeater(lambda _place: OpenedCard(), 2, gap=10)
        takeaway = self._takeaway_panel()
        self._again = bar_button("again", tr("Again"), self.guarded(self.end.again))
        self._next = bar_button("next_venue", "", self.guarded(self.end.go_on))
        done = bar_button("done", tr("Map"), self.guarded(self.end.to_map))
        if metrics.tall:
            body = column(self._headline, self._news, stars, (self._standings, 1), self._opened, takeaway)
        elif metrics.narrow:
            self._standings.setMinimumHeight(px(300))
            rows = column(self._headline, self._news, stars, takeaway, self._opened, self._standings, gap=10)
            body = column(ScrollArea("venue_end", rows))
        else:
            stage = container(column(self._headline, self._news, stars, (self._standings, 1), gap=6))
            body = stretch_row((stage, 3), (container(column((takeaway, 1), self._opened, gap=10)), 2))
        return column((body, 1), stretch_row((done, 3), (self._again, 4), (self._next, 6)))

    def refresh(self) -> None:
        end, takeaway = self.end, self.end.takeaway
        self.setAccessibleName(end.headline)
        self._headline.set_text(end.headline)
        self._news.set_text(self.news, theme.GOLD)
        self._news.setVisible(bool(self.news))
        for star, goal, note in zip(end.stars, self._goals, self._notes, strict=True):
            goal.set_text(star.goal, theme.TEXT if star.is_earned else theme.MUTED)
            note.set_text(star.note, theme.GOLD if star.is_earned else theme.MUTED)
        self._standings.show_places(end.places)
        for label, text in zip(self._words, (takeaway.title, takeaway.verdict, takeaway.reason), strict=True):
            label.set_text(text)
        self._hands.setVisible(bool(takeaway.hand))
        self._hand.show_cards(takeaway.hand)
        self._dealer.show_cards(takeaway.dealer)
        for card, opened in self._opened.pair(end.opened, fill=True):
            card.show_opened(opened)
        self._next.set_label(*end.onward_label)
        self._next.set_available(end.can_go_on)
        self._next.set_look(ButtonStyle.PRIMARY if end.can_go_on else ButtonStyle.PLAIN)
        self._again.set_look(
            ButtonStyle.PRIMARY if end.is_judged and not end.can_go_on else ButtonStyle.PLAIN
        )

    def spoken_summary(self) -> str:
        earned = (star.goal for star in self.end.stars if star.is_earned)
        return ". ".join(filter(None, (self.end.headline, *earned, self.news)))

    def _star_column(self, place: int) -> QLayout:
        def paint(painter: QPainter, rect: QRectF) -> None:
            square = centred_on(rect.center(), rect.height() * 0.86, rect.height() * 0.86)
            draw_star(painter, square, is_earned=False)
            if self.end.stars[place].is_earned:
                draw_glow(painter, self._grown(place, rect), theme.translucent(theme.GOLD, 110))
                draw_star(painter, self._grown(place, square), is_earned=True)

        picture = Painted(paint)
        picture.setFixedHeight(px(96 if metrics.small else 150))
        return column(picture, self._goals[place], self._notes[place], gap=0)

    def _takeaway_panel(self) -> Panel:
        self._words = [heading(""), Paragraph(size=19, bold=True), Paragraph()]
        self._hand, self._dealer = CardFan(190), CardFan(190)
        yours, theirs = (
            container(column(1, (fan, 100), LineLabel(name, 16, theme.MUTED, align=CENTRE), 1, gap=4))
            for fan, name in ((self._hand, tr("Your hand")), (self._dealer, tr("Dealer")))
        )
        self._hands = container(stretch_row((yours, 3), (theirs, 2), gap=0))
        self._hands.setMinimumHeight(px(130))
        title, *explanation = self._words
        if metrics.narrow:
            words = container(column(title, *explanation, 1, gap=6))
            return Panel(column(stretch_row((words, 5), (self._hands, 4)), margin=18))
        return Panel(column(title, (self._hands, 100), *explanation, 1, gap=8, margin=18))

    def _steps(self) -> Iterator[AnimationStep]:
        earned = [place for place, star in enumerate(self.end.stars) if star.is_earned]
        for place in earned:
            yield self.ceremony.reveal(place, "blackjack" if place == earned[-1] else "win")
        if len(earned) > 1:
            yield self.ceremony.confetti()


class FinalePage(StarsPage):
    """Every venue with its stars, around the player and the trophy, and the rivals who have come to cheer."""

    def __init__(self, end: VenueEndViewModel, navigator: Navigator) -> None:
        super().__init__(end, navigator)
        self.entered.connect(self._celebrate)

    def build(self) -> QLayout:
        self._headline = headline(36 if metrics.small else 50, align=CENTRE)
        self._summary = Paragraph(size=20, align=CENTRE)
        done = bar_button("done", tr("Map"), self.guarded(self.end.to_map), ButtonStyle.PRIMARY)
        counting = bar_button("counting", tr("Count cards"), self.guarded(self.end.to_counting))
        return column(self._headline, (Painted(self._paint), 1), self._summary, stretch_row(counting, done))

    def refresh(self) -> None:
        stars = self.end.career.star_count
        onward = tr("The rest are waiting on the map.") if stars < MOST_STARS else tr("Not one is missing!")
        self.setAccessibleName(self.end.finale_headline)
        self._headline.set_text(self.end.finale_headline)
        self._summary.set_text(f"{stars_text(stars)}. {onward}")

    def _steps(self) -> Iterator[AnimationStep]:
        for venue in VENUES:
            yield self.ceremony.reveal(venue, "turn", VENUE_MS)
        yield self.ceremony.reveal("rivals", "drum_roll", DRUM_ROLL_MS)
        yield self.ceremony.reveal("trophy", "fanfare")
        yield self.ceremony.confetti()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        """The venues make an arch. Sizes are in hundredths of its height in a wide window."""
        unit = min(rect.width() / 1.42, rect.height()) / 100
        rect = inset(rect, max(0, rect.width() / 2 - 85 * unit), max(0, rect.height() / 2 - 64 * unit))
        draw_glow(painter, rect, theme.translucent(theme.GOLD, 120))
        foot = QPointF(rect.center().x(), rect.bottom() - 30 * unit)
        across, up = rect.width() / 2 - 15 * unit, rect.height() - 43 * unit
        for place, stop in enumerate(stops_of(self.end.career)):
            centre = foot + QPointF(across * ARCH[place][0], -up * ARCH[place][1])
            scene = self._grown(stop.venue, centred_on(centre, 25 * unit, 22 * unit))
            art.draw_venue(painter, scene, stop.venue)
            draw_stars(painter, QPointF(centre.x(), scene.bottom() + unit), scene.width() / 5, stop.stars)
        face = centred_on(foot + QPointF(0, 15 * unit), 28 * unit, 28 * unit)
        for place, rival in enumerate(Rival):
            side, rank = 1 if place % 2 else -1, place // 2
            centre = QPointF(foot.x() + side * (21 + 10.5 * rank) * unit, rect.bottom() - 7 * unit)
            disc = centred_on(centre, 12 * unit, 12 * unit)
            art.draw_face(painter, self._grown("rivals", disc), animal_look(rival))
        art.draw_face(painter, face, self.end.player.look)
        cup = centred_on(QPointF(foot.x(), face.top() - 21 * unit), 40 * unit, 40 * unit)
        draw_trophy(painter, self._grown("trophy", cup))
