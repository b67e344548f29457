"""Who plays: typed as one line or picked by tap; and renaming a player."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.viewmodels.lobby.players import NameEntry, PlayersViewModel, RenameViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.tables import balance_text, table_name
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import along, column, row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid, Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, Paragraph, announce, heading


class NameGrid(QWidget):
    """Names to tap, under a title. It hides when there are none."""

    def __init__(self, title: str, pick: Callable[[str], object]) -> None:
        super().__init__()
        self._names = ButtonGrid("name_", pick, 4)
        self.setLayout(column(Paragraph(title, 17, theme.MUTED), self._names, gap=6))

    def show_names(self, names: Sequence[str]) -> None:
        self._names.set_options({name: name for name in names})
        self.setVisible(bool(names))


class NameField(QWidget):
    """A field for names with its button, and a hint or a refusal right under it."""

    def __init__(self, label: str, entry: NameEntry, action: Button) -> None:
        super().__init__()
        self._entry = entry
        self.field = TextField("names", label, entry.set_text, action.click)
        self._note = Paragraph(size=17)
        self.setLayout(column(row((self.field, 1), action), self._note, gap=6))

    def refresh(self, hint: str) -> None:
        error = self._entry.error_text
        self.field.set_text(self._entry.text)
        self._note.set_text(error or hint, theme.LOSS if error else theme.MUTED)
        announce(self, error)


class SeatRow(QWidget):
    """A seated player, and what can be done with their seat."""

    def __init__(self, players: PlayersViewModel, leave: Callable[[int], object], seat: int) -> None:
        super().__init__()
        self._name, self._balance = LineLabel(size=19, bold=True), LineLabel("", 15, theme.MUTED)
        self._rename = Button(f"rename_{seat}", tr("Rename"), partial(players.rename, seat), text_size=16)
        self._sit_out = Button(f"sit_out_{seat}", "", partial(players.toggle_sitting_out, seat), text_size=16)
        self._sit_out.setFixedWidth(px(140))
        self._leave = Button(f"leave_{seat}", tr("Leave"), partial(leave, seat), icon=Icon.CLOSE)
        about = column(self._name, self._balance, gap=0)
        self.setLayout(row((about, 1), self._rename, self._sit_out, self._leave, gap=8))

    def show_player(self, seated: SeatedPlayer, alone: bool) -> None:
        self._name.set_text(seated.player.name, theme.MUTED if seated.sitting_out else theme.TEXT)
        self._balance.set_text(balance_text(seated))
        self._sit_out.set_label(tr("Sitting out") if seated.sitting_out else tr("Sit out"))
        self._sit_out.set_chosen(seated.sitting_out)
        self._sit_out.setVisible(not alone)
        self._leave.setVisible(not alone)
        for button in (self._sit_out, self._rename, self._leave):
            button.setAccessibleName(f"{button.label}: {seated.player.name}")


class PlayersPage(Page):
    """The seats of the chosen table, and the names that could fill them."""

    def __init__(self, players: PlayersViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.players = players
        self.entered.connect(players.open)
        self.refresh_on(players.changed)
        self.while_open(players.changed, self.guard)

    def build(self) -> QLayout:
        players, join = self.players, self.guarded(self.players.join)
        seat = Button("seat", tr("Seat them"), players.seat_typed, height=60)
        self._field = NameField(tr("Players' names"), players, seat)
        self._seats = Repeater(partial(SeatRow, players, self.guarded(players.leave)), gap=8)
        self._known, self._new = NameGrid(tr("Players you know"), join), NameGrid(tr("New players"), join)
        self._pick = heading("")
        lists = along(
            (_titled_list("seated", heading(tr("At the table")), column(self._seats, 1)), 6),
            (_titled_list("names", self._pick, column(self._known, self._new, 1)), 5),
        )
        done = bar_button("done", tr("Done"), players.accept, ButtonStyle.PRIMARY)
        header = self.header("", self.header_link(PageId.DATA, tr("Export or erase")))
        return column(header, self._field, (lists, 1), done)

    def refresh(self) -> None:
        players, rules = self.players, self.players.table.rules
        self.set_title(f"{tr('Players')} · {table_name(players.table)}")
        hint = tr("Separate names with commas. Seats: {seats}. Longest name: {letters} characters.")
        self._field.refresh(hint.format(seats=rules.seats, letters=rules.longest_name))
        for seat, seated in zip(self._seats.set_count(len(players.seated)), players.seated, strict=True):
            seat.show_player(seated, alone=len(players.seated) == 1)
        self._pick.set_text(
            tr("Tap a name to take the seat") if rules.seats == 1 else tr("Tap a name to join")
        )
        self._known.show_names(players.absent_names)
        self._new.show_names(players.unused_names)


class RenamePage(Sheet):
    """A new name for one player."""

    def __init__(self, renaming: RenameViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._renaming = renaming
        self.refresh_on(renaming.changed)

    def build(self) -> QLayout:
        renaming, rename = self._renaming, self.guarded(self._renaming.rename)
        save = Button("save", tr("Save"), lambda: rename(renaming.text), look=ButtonStyle.PRIMARY, height=60)
        self._field = NameField(tr("New name"), renaming, save)
        self._names = NameGrid(tr("Or tap a name"), rename)
        self.setFocusProxy(self._field.field)
        return self.sheet("", self._field, self._names, at_top=True)

    def refresh(self) -> None:
        self.set_title(tr("Rename {name}").format(name=self._renaming.player.name))
        self._field.refresh(tr("Purses and statistics stay with the player."))
        self._names.show_names(self._renaming.unused_names)


def _titled_list(name: str, title: QWidget, layout: QLayout) -> QWidget:
    panel = Panel(column(title, (ScrollArea(name, layout), 1), gap=8, margin=16))
    panel.setMinimumSize(1, 1)
    return panel
