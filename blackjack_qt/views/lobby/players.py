"""The pages that seat players and rename them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.faces import Look
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.viewmodels.lobby.names import RenameViewModel
from blackjack_qt.viewmodels.lobby.players import PlayersViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.lobby.name_widgets import Avatar, FaceButton, NameField, NameGrid
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT
from blackjack_qt.views.sheet import Sheet
from blackjack_qt.views.theme import metrics, px, target
from blackjack_qt.views.widgets.button import LIP, Button, ButtonStyle
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph, announce, heading
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import out_of
from blackjack_qt.wording.rivals import shown_name
from blackjack_qt.wording.tables import balance_text, table_name

NAME_COLUMNS = 3


class SeatRow(QWidget):
    """A seated player, and what can be done with their seat."""

    def __init__(self, players: PlayersViewModel, leave: Callable[[int], object], seat: int) -> None:
        super().__init__()
        self._avatar = FaceButton(f"face_{seat}", partial(players.choose_face, seat))
        self._name, self._balance = LineLabel(size=19, bold=True), LineLabel("", 15, theme.MUTED)
        self._rename = Button(f"rename_{seat}", tr("Rename"), partial(players.rename, seat), text_size=16)
        self._sit_out = Button(f"sit_out_{seat}", "", partial(players.toggle_sitting_out, seat), text_size=16)
        self._sit_out.setFixedWidth(px(140))
        self._leave = Button(f"leave_{seat}", tr("Leave"), partial(leave, seat), icon=Icon.CLOSE)
        about = column(1, self._name, self._balance, 1, gap=0)
        about.setContentsMargins(px(4), 0, 0, 0)
        self.setLayout(row(self._avatar, (about, 1), self._rename, self._sit_out, self._leave, gap=8))

    def show_player(self, seated: SeatedPlayer, look: Look, alone: bool, can_sit_out: bool) -> None:
        self._avatar.show_player(seated.player.name, look, seated.sitting_out)
        self._name.set_text(seated.player.name, theme.MUTED if seated.sitting_out else theme.TEXT)
        self._balance.set_text(balance_text(seated))
        self._sit_out.set_label(tr("Sitting out") if seated.sitting_out else tr("Sit out"))
        self._sit_out.set_chosen(seated.sitting_out)
        self._sit_out.setVisible(can_sit_out)
        self._leave.setVisible(not alone)
        for button in (self._sit_out, self._rename, self._leave):
            button.setAccessibleName(f"{button.label}: {seated.player.name}")


class ComputersRow(QWidget):
    """How many computer players there are, between a button for fewer and one for more."""

    def __init__(self, players: PlayersViewModel) -> None:
        super().__init__()
        self._players = players
        self._names, self._count = Paragraph("", 15, theme.MUTED), LineLabel(size=22, bold=True, align=CENTRE)
        self._count.setFixedWidth(px(36))
        self._count.setContentsMargins(0, 0, 0, px(LIP))  # level with the buttons' faces
        remove, add = partial(players.add_computers, -1), partial(players.add_computers, 1)
        self._fewer = Button("remove_computer", tr("Remove a computer player"), remove, icon=Icon.MINUS)
        self._more = Button("add_computer", tr("Add a computer player"), add, icon=Icon.PLUS)
        about = column(Paragraph(tr("Computer players"), 19, bold=True), self._names, gap=0)
        layout = row((about, 1), self._fewer, self._count, self._more, gap=8)
        layout.setContentsMargins(0, px(14), 0, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        computers, seats = self._players.computers, self._players.table.rules.seats
        names = ", ".join(shown_name(seated.player.name) for seated in computers)
        self._names.set_text(names or tr("They take free seats, and play by the chart."))
        self._count.set_text(str(len(computers)))
        self._fewer.set_available(bool(computers))
        self._more.set_available(self._players.seats_taken < seats)
        self.setVisible(seats > 1)


class PlayersPage(Page):
    """The seats of the chosen table, and the names that could fill them."""

    def __init__(self, players: PlayersViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.players = players
        self.entered.connect(players.open)
        self.refresh_on(players.changed, players.edited)
        self.while_open(players.changed, self.guard)
        self.while_open(players.changed, self._reveal_refusal)

    def build(self) -> QLayout:
        players = self.players
        header = self.header("", self.header_link(PageId.DATA, tr("Export or erase")))
        self._computers = ComputersRow(players)
        adding, seated = self._adding_panel(), self._seated_panel()
        if metrics.narrow:
            self._lists = [ScrollArea("players", column(adding, (seated, 1)))]
        else:
            self._lists = [ScrollArea("names", column(adding)), ScrollArea("seated", column(seated))]
        self._notice = MessageLabel(18, 56, align=LEFT)
        undo = Button("undo", tr("Undo"), self.guarded(players.undo))
        self._notice_bar = container(row((self._notice, 1), undo))
        self._done = bar_button("done", tr("Done"), players.accept, ButtonStyle.PRIMARY)
        return column(header, (stretch_row(*self._lists), 1), self._notice_bar, self._done)

    def refresh(self) -> None:
        self.set_title(f"{tr('Players')} · {table_name(self.players.table)}")
        self._refresh_adding()
        self._refresh_seated()
        self._notice.set_text(self.players.notice, theme.GOLD)
        self._notice_bar.setVisible(bool(self.players.notice))
        announce(self, self.players.notice)

    def _adding_panel(self) -> Panel:
        players, join = self.players, self.guarded(self.players.join)
        self._add = Button("add", tr("Add"), players.add_typed, height=60)
        field = TextField("new_name", tr("Add a player"), players.newcomer.set_text, self._add_or_finish)
        field.setPlaceholderText(tr("Name"))
        self.setFocusProxy(field)
        self._newcomer = NameField(field, players.newcomer, self._add)
        self._known = NameGrid(tr("Players you know"), join, NAME_COLUMNS)
        self._new = NameGrid(tr("Or tap a name"), join, NAME_COLUMNS)
        title = heading(tr("Add a player"))
        title.setMinimumHeight(0 if metrics.narrow else target(48))  # level with the other panel's
        computers = None if metrics.narrow else self._computers
        return Panel(column(title, self._newcomer, self._known, self._new, computers, 1, margin=16))

    def _seated_panel(self) -> Panel:
        players = self.players
        seat = Button("seat", tr("Seat them"), players.seat_typed, height=60)
        self._line_field = TextField("names", tr("Players' names"), players.set_text, seat.click)
        self._line = NameField(self._line_field, players, seat)
        self._seats = Repeater(partial(SeatRow, players, self.guarded(players.leave)), gap=8)
        self._taken = LineLabel("", 17, theme.MUTED)
        self._show_line = Button("name_list", tr("Type as a list"), self._type_line, height=48, text_size=16)
        words = heading(tr("At the table"))
        words.setWordWrap(False)
        title = row(words, (self._taken, 1), self._show_line)
        computers = self._computers if metrics.narrow else None
        move = self.guarded(players.move_to_casino)
        self._together = Button("play_together", tr("Play together at the Casino table"), move, height=60)
        return Panel(column(title, self._line, self._seats, computers, self._together, 1, margin=16))

    def _refresh_adding(self) -> None:
        players, rules = self.players, self.players.table.rules
        if rules.seats == 1 and players.seated:
            name = players.seated[0].player.name
            hint = tr("This table has one seat: {name} will give it up.").format(name=name)
        elif players.is_full:
            hint = tr("Every seat is taken. Someone must leave first.")
        else:
            hint = tr("One word, of up to {letters} characters.").format(letters=rules.longest_name)
        self._newcomer.refresh(hint)
        self._newcomer.set_available(not players.is_full or bool(players.newcomer.text))
        known = {player.name: player.look for player in players.absent}
        self._known.show_names(known, is_available=not players.is_full)
        rows = 3 if metrics.tall and len(players.seated) + len(players.absent) <= 5 else 1
        suggested = players.unused_names[: rows * NAME_COLUMNS if metrics.narrow else None]
        self._new.show_names({} if players.is_full else dict.fromkeys(suggested))

    def _refresh_seated(self) -> None:
        players = self.players
        self._taken.set_text(out_of(players.seats_taken, players.table.rules.seats))
        self._computers.refresh()
        has_line = players.shows_line or bool(players.error_text)
        self._line.setVisible(has_line)
        self._show_line.setVisible(not has_line)
        self._together.setVisible(players.table.rules.seats == 1)
        self._line.refresh(tr("Everyone in one line, with commas between the names."), players.line_warning)
        for seat, seated in self._seats.pair(players.seated):
            look = players.look_of(seated.player)
            seat.show_player(seated, look, alone=len(players.seated) == 1, can_sit_out=players.can_sit_out)

    def _type_line(self) -> None:
        self.players.show_line()
        self._line_field.setFocus()

    def _add_or_finish(self) -> None:
        (self._add if self.players.newcomer.text else self._done).click()

    def _reveal_refusal(self) -> None:
        for entry, field in ((self.players, self._line), (self.players.newcomer, self._newcomer)):
            for area in self._lists:
                if entry.error_text and area.isAncestorOf(field):
                    area.ensureWidgetVisible(field)


class RenamePage(Sheet):
    """The sheet that renames a player. The old name is selected, so that typing replaces it."""

    def __init__(self, renaming: RenameViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._renaming = renaming
        self.refresh_on(renaming.changed, renaming.edited)

    def build(self) -> QLayout:
        renaming, rename = self._renaming, self.guarded(self._renaming.rename)
        save = Button("save", tr("Save"), lambda: rename(renaming.text), look=ButtonStyle.PRIMARY, height=60)
        self._field = TextField("names", tr("New name"), renaming.set_text, save.click)
        self._avatar = Avatar(56)
        self._entry = NameField(self._field, renaming, save, self._avatar)
        self._names = NameGrid(tr("Or tap a name"), rename, 4)
        self.setFocusProxy(self._field)
        return self.sheet(tr("What shall we call you?"), self._entry, self._names, at_top=True)

    def refresh(self) -> None:
        renaming = self._renaming
        look = renaming.look_of(renaming.player)
        self._avatar.show_look(look)
        hint = tr("Until now, {name}. Chips and statistics stay with you.")
        self._entry.refresh(hint.format(name=renaming.player.name))
        self._names.show_names(dict.fromkeys(renaming.unused_names, look))

    def open(self) -> None:
        super().open()
        self._field.selectAll()
