"""Every round, newest first, and its replay."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.felt import FeltView
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button
from blackjack_qt.views.pages.reports import empty
from blackjack_qt.views.painting import LEFT, RIGHT, fill, inset, write
from blackjack_qt.views.table.felt import Felt
from blackjack_qt.views.table.odds import OddsPanel
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.layouts import along, column, shares
from blackjack_qt.views.widgets.surfaces import Scroller
from blackjack_qt.views.widgets.text import Notice, announce


class RoundButton(Button):
    def __init__(self, name: str, words: tuple[str, str, str], on_tap: Callable[[], object]) -> None:
        title, results, self._mistakes = words
        super().__init__(name, title, on_tap, caption=results, height=76)
        self.setAccessibleName(". ".join(words))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        fill(painter, rect, self.corner(), theme.BUTTON if self.isDown() else theme.PANEL)
        inner = inset(rect, px(18), px(8))
        top, bottom = (
            inner.adjusted(0, 0, 0, -inner.height() / 2),
            inner.adjusted(0, inner.height() / 2, 0, 0),
        )
        taken = write(painter, top, self._mistakes, theme.text_font(17, bold=True), theme.LOSS, RIGHT)
        write(painter, top.adjusted(0, 0, -taken, 0), self.label, theme.text_font(16), theme.MUTED, LEFT)
        write(painter, bottom, self.caption, theme.text_font(19, bold=True), theme.TEXT, LEFT)


class HistoryPage(Page):
    def connect_signals(self) -> None:
        self.history = self.game.history
        self.history.changed.connect(self.refresh)
        self.game.grader.caught_up.connect(self.revisit)

    def arrive(self) -> None:
        self.history.load()

    def leave(self) -> None:
        if self.navigator.page is not PageName.REPLAY:
            self.history.start_at_newest()

    def build(self) -> QLayout:
        history = self.history
        player = self.picker("player", tr("Player"), history.players(), history.player, history.choose_player)
        kinds = {False: tr("All rounds"), True: tr("With mistakes")}
        kind = Choice("mistakes", tr("Rounds"), kinds, history.mistakes_only, history.choose_mistakes)
        newer = Button("newer", tr("Newer"), history.newer, height=64)
        older = Button("older", tr("Older"), history.older, height=64)
        newer.set_available(history.has_newer)
        older.set_available(history.has_older)
        filters = shares((player, 1), (kind, 2), gap=24)
        return column(self.header(tr("History")), filters, (self._rounds(), 1), shares(newer, older))

    def _rounds(self) -> QWidget:
        history = self.history
        if history.entries is None:
            return empty("")
        if not history.entries:
            return empty(tr("Finished rounds will appear here, ready to replay."))
        buttons = [
            RoundButton(f"round_{entry.id}", history.describe(entry), partial(self._replay, entry.id))
            for entry in history.entries
        ]
        return Scroller(f"rounds_{history.page_number}", column(*buttons, 1, gap=6))

    def _replay(self, round_id: int) -> None:
        self.game.show_replay(round_id, at_first_mistake=self.history.mistakes_only)


class ReplayPage(Page):
    def connect_signals(self) -> None:
        self.replay = self.game.replay
        self.replay.changed.connect(self.refresh)
        self.replay.step_released.connect(self._show_step)

    def arrive(self) -> None:
        self.forget_shape()

    def shape(self) -> Hashable:
        return None

    def build(self) -> QLayout:
        replay = self.replay
        self._felt, self._odds = Felt(), OddsPanel(replay.odds)
        self._felt.shown.connect(replay.step_shown)
        self._felt.sounded.connect(self.sounded)
        self._message = Notice(size=21, height=60 if metrics.upright else 48)
        self._worths = Notice(size=18, height=48)
        self._previous = bar_button("previous", tr("Previous"), replay.previous)
        self._mistake = bar_button(
            "mistake", tr("Next mistake"), lambda: replay.jump_to(replay.next_mistake or 0)
        )
        self._next = bar_button("next", "", self._go_on, Look.PRIMARY)
        middle = (along((self._felt, 1), self._odds), 1)
        if metrics.upright:
            bar = shares(self._previous, self._mistake, self._next)
            return column(self.header(replay.title), middle, self._message, self._worths, bar, gap=8)
        bar = shares((self._worths, 4), (self._previous, 2), (self._mistake, 3), (self._next, 2))
        return column(self.header(replay.title, (self._message, 6)), middle, bar)

    def rebuilt(self) -> None:
        if view := self.replay.view:
            self._felt.show_view(view, tempo=0)

    def show_state(self) -> None:
        replay = self.replay
        self._odds.setVisible(replay.view is not None)
        self._message.say(replay.message, theme.LOSS if replay.is_mistake else theme.TEXT)
        self._worths.say(replay.worths)
        self._previous.set_available(replay.has_previous)
        self._mistake.set_available(replay.next_mistake is not None)
        self._next.set_label(tr("Next") if replay.has_next else tr("Done"))
        self._next.set_available(replay.view is not None)
        announce(self, replay.message)

    def _go_on(self) -> None:
        if not self.replay.has_next:
            self.navigator.back()
            return
        self.replay.next()
        if not self.replay.has_next:
            self.guard([self._next])

    @Slot(object)
    def _show_step(self, view: FeltView) -> None:
        self._felt.show_view(view, self.game.preferences.tempo if self.isVisible() else 0)
