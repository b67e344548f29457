"""Who plays: typed as one line or picked by tap; and renaming a player."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.language import tr
from blackjack_qt.viewmodels.lobby import Sitter
from blackjack_qt.viewmodels.navigation import PageName
from blackjack_qt.viewmodels.wording.tables import table_name
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, bar_button
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button, Look
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import along, centred, column, grid, row
from blackjack_qt.views.widgets.surfaces import Panel, Scroller
from blackjack_qt.views.widgets.text import Caption, Paragraph, announce, heading


def name_grid(title: str, names: Sequence[str], pick: Callable[[str], object]) -> QLayout | None:
    buttons = [Button(f"name_{name}", name, partial(pick, name)) for name in names]
    return column(Paragraph(title, 17, theme.MUTED), grid(buttons, 4, gap=8), gap=6) if names else None


class NamingPage(Page):
    """A page with a field for names, and its refusals right under it."""

    def connect_signals(self) -> None:
        self.lobby = self.game.lobby
        self.typed = self._complaint = ""
        self.lobby.refused.connect(self._complain)

    def name_field(self, label: str, hint: str, action: Button) -> QLayout:
        self.field = TextField("names", label, self.typed, action.click)
        self.field.textEdited.connect(self._remember)
        self._hint = hint
        self._note = Paragraph(size=17)
        return column(row((self.field, 1), action), self._note, gap=6)

    def start_from(self, text: str) -> None:
        self.typed, self._complaint = text, ""

    def show_state(self) -> None:
        self._note.say(self._complaint or self._hint, theme.LOSS if self._complaint else theme.MUTED)

    def _remember(self, text: str) -> None:
        self.typed = text

    @Slot(str)
    def _complain(self, complaint: str) -> None:
        if self.isVisible():
            self._complaint = complaint
            self.show_state()
            announce(self, complaint)


class PlayersPage(NamingPage):
    def connect_signals(self) -> None:
        super().connect_signals()
        self.lobby.changed.connect(self._seats_changed)

    def arrive(self) -> None:
        self.start_from(", ".join(self.lobby.names))

    def build(self) -> QLayout:
        lobby, rules = self.lobby, self.lobby.table.rules
        hint = tr("Separate names with commas. Seats: {seats}. Longest name: {letters} characters.")
        seat = Button("seat", tr("Seat them"), self._seat_typed, height=60)
        field = self.name_field(
            tr("Players' names"), hint.format(seats=rules.seats, letters=rules.longest_name), seat
        )
        seated = [self._seat_row(place, sitter) for place, sitter in enumerate(lobby.state.sitters)]
        known = name_grid(tr("Players you know"), lobby.absent_names, self._join)
        ready_made = name_grid(tr("New players"), lobby.unused_names, self._join)
        pick = tr("Tap a name to take the seat") if rules.seats == 1 else tr("Tap a name to join")
        lists = along(
            (self._list("seated", tr("At the table"), column(*seated, 1, gap=8)), 6),
            (self._list("names", pick, column(known, ready_made, 1)), 5),
        )
        done = bar_button("done", tr("Done"), self._done, Look.PRIMARY)
        data = self.header_link(PageName.DATA, tr("Export or erase"))
        return column(
            self.header(f"{tr('Players')} · {table_name(lobby.table)}", data), field, (lists, 1), done
        )

    @staticmethod
    def _list(name: str, title: str, layout: QLayout) -> QWidget:
        panel = Panel(column(heading(title), (Scroller(name, layout), 1), gap=8, margin=16))
        panel.setMinimumSize(1, 1)
        return panel

    def _seat_row(self, place: int, sitter: Sitter) -> QLayout:
        player, alone = sitter.player, len(self.lobby.names) == 1
        about = column(
            Caption(player.name, 19, theme.MUTED if sitter.sitting_out else theme.TEXT, bold=True),
            Caption(self.lobby.balance(sitter), 15, theme.MUTED),
            gap=0,
        )
        toggle = partial(self.lobby.sit_out, player, not sitter.sitting_out)
        rest = Button(
            f"sit_out_{place}",
            tr("Sitting out") if sitter.sitting_out else tr("Sit out"),
            toggle,
            text_size=16,
        )
        rest.set_chosen(sitter.sitting_out)
        rest.setFixedWidth(px(140))
        rename = Button(f"rename_{place}", tr("Rename"), partial(self._rename, sitter), text_size=16)
        leave = Button(f"leave_{place}", tr("Leave"), partial(self._leave, sitter), icon=Icon.CLOSE)
        for button in (rest, rename, leave):
            button.setAccessibleName(f"{button.label}: {player.name}")
        return row((about, 1), rename, *(() if alone else (rest, leave)), gap=8)

    def _join(self, name: str) -> None:
        self.guard()
        self.lobby.join(name)

    def _leave(self, sitter: Sitter) -> None:
        self.guard()
        self.lobby.leave(sitter.player)

    def _rename(self, sitter: Sitter) -> None:
        self.lobby.renaming = sitter.player
        self.navigator.go(PageName.RENAME)

    def _seat_typed(self) -> None:
        self.lobby.seat_line(self.typed, self._seats_changed)

    def _done(self) -> None:
        self.lobby.seat_line(self.typed, self.game.place_bets)

    @Slot()
    def _seats_changed(self) -> None:
        self.arrive()
        self.refresh()
        self.guard()


class RenamePage(NamingPage):
    def arrive(self) -> None:
        self.start_from(self.lobby.renaming.name)

    def build(self) -> QLayout:
        save = Button("save", tr("Save"), lambda: self._rename(self.typed), look=Look.PRIMARY, height=60)
        field = self.name_field(tr("New name"), tr("Purses and statistics stay with the player."), save)
        names = name_grid(tr("Or tap a name"), self.lobby.unused_names, self._rename)
        title = tr("Rename {name}").format(name=self.lobby.renaming.name)
        return column(
            self.header(title), centred(column(Panel(column(field, names, gap=20, margin=24))), 900), 1
        )

    def _rename(self, name: str) -> None:
        self.guard()
        self.lobby.rename(name, self.navigator.back)
