"""Game night: who plays, how many rounds and which rules; or the night that is under way."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.game.faces import animal_look
from blackjack_qt.game.rivals import LIVELIEST_FIRST, Rival
from blackjack_qt.viewmodels.matches.setup import SetupViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views import theme
from blackjack_qt.views.art import draw_face
from blackjack_qt.views.lobby.name_widgets import NameButton, NameField
from blackjack_qt.views.matches.figures import ChipsPlot, Podium
from blackjack_qt.views.page import Page
from blackjack_qt.views.painting import CENTRE, LEFT, on_two_lines, write
from blackjack_qt.views.theme import metrics, px
from blackjack_qt.views.widgets.button import Button, ButtonStyle
from blackjack_qt.views.widgets.choices import Choice
from blackjack_qt.views.widgets.field import TextField
from blackjack_qt.views.widgets.layouts import column, container, row, stretch_row
from blackjack_qt.views.widgets.page_parts import bar_button
from blackjack_qt.views.widgets.repeater import ButtonGrid, Repeater
from blackjack_qt.views.widgets.surfaces import Panel, ScrollArea
from blackjack_qt.views.widgets.text import Paragraph, announce, heading, headline
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.rivals import habit_line, rival_name


class RivalButton(Button):
    """A rival to invite, with its face and its habit."""

    def __init__(self, rival: Rival, pick: Callable[[Rival], object]) -> None:
        super().__init__(f"rival_{rival}", "", lambda: pick(rival), height=76, text_size=18)
        self._look = animal_look(rival)
        self.set_label(rival_name(rival), habit_line(rival))

    def _paint_words(self, painter: QPainter, rect: QRectF) -> None:
        side = px(48)
        disc = QRectF(rect.left() + px(2), rect.center().y() - side / 2, side, side)
        draw_face(painter, disc, self._look, dim=self.dim)
        words = rect.adjusted(side + px(10), px(4), 0, -px(4))
        name = QRectF(words.left(), words.top(), words.width(), words.height() / 3)
        write(painter, name, self.label, self._label_font(), self._ink(), LEFT)
        habit, font = words.adjusted(0, name.height(), 0, 0), theme.caption_font(14)
        write(painter, habit, on_two_lines(self.caption), font, self._ink(), LEFT)


class SetupPage(Page):
    """The page that plans a night. It opens on the last plan, so Start is all that a family needs."""

    def __init__(self, setup: SetupViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.setup = setup
        self.entered.connect(setup.open)
        self.refresh_on(setup.changed, setup.edited)

    def build(self) -> QLayout:
        self._planning, self._paused = self._planning_part(), self._paused_part()
        header = self.header(tr("Game night"), self.header_link(PageId.PAST_NIGHTS, tr("Past nights")))
        return column(header, (self._planning, 1), (self._paused, 1))

    def refresh(self) -> None:
        setup = self.setup
        self._planning.setVisible(setup.under_way is None)
        self._paused.setVisible(setup.under_way is not None)
        self._refresh_plan()
        self._progress.set_text(setup.progress)
        self._steps.show_places(setup.places)
        self._plot.show_places(setup.places)
        self._standings.setVisible(bool(setup.places))
        self._no_standings.setVisible(not setup.places)

    def _refresh_plan(self) -> None:
        setup, candidates = self.setup, self.setup.candidates
        for button, name in self._names.pair(candidates):
            plays = name in setup.plan.names
            button.show_name(name, candidates[name], dim=not plays)
            button.set_chosen(plays)
        letters = setup.plan.table.rules.longest_name
        self._newcomer.refresh(tr("One word, of up to {letters} characters.").format(letters=letters))
        self._rounds.set_value(setup.plan.rounds)
        for table_id, choice in self._tables.set_options(setup.tables).items():
            choice.set_chosen(table_id == setup.plan.table.id)
        for choice, rival in self._rivals.pair(LIVELIEST_FIRST):
            choice.set_chosen(rival in setup.plan.rivals)
            choice.set_available(rival in setup.plan.rivals or setup.has_room_for_rival)
        self._summary.set_text(setup.summary)
        self._fault.set_text(setup.fault)
        self._fault.setVisible(bool(setup.fault))
        self._start.set_available(setup.is_ready and (not setup.fault or bool(setup.text.strip())))
        announce(self, setup.fault)

    def _planning_part(self) -> QWidget:
        who, how = self._who_panel(), self._how_panel()
        if metrics.narrow:
            lists = [(ScrollArea("plan", column(who, (how, 1))), 1)]
        else:
            lists = [(ScrollArea("party", column(who)), 5), (ScrollArea("terms", column(how)), 3)]
        self._fault = Paragraph("", 19, theme.PALE_GOLD, align=CENTRE)
        self._start = bar_button(
            "start", tr("Start the night"), self.guarded(self.setup.start), ButtonStyle.PRIMARY
        )
        return container(column((stretch_row(*lists), 1), self._fault, self._start))

    def _who_panel(self) -> Panel:
        setup = self.setup
        self._names = Repeater(lambda _place: NameButton(setup.toggle), 3, gap=8)
        add = Button("add", tr("Add"), setup.add_typed, height=60)
        field = TextField("new_name", tr("Add a player"), setup.set_text, add.click)
        field.setPlaceholderText(tr("Name"))
        self._newcomer = NameField(field, setup, add)
        self._rivals = Repeater(
            lambda place: RivalButton(LIVELIEST_FIRST[place], setup.toggle_rival),
            2 if metrics.narrow else 3,
            gap=8,
        )
        people, rivals = heading(tr("Who plays?")), heading(tr("Computer rivals"))
        return Panel(column(people, self._newcomer, self._names, rivals, self._rivals, 1, margin=16))

    def _how_panel(self) -> Panel:
        setup = self.setup
        self._rounds = Choice("rounds", tr("Rounds"), setup.round_choices, setup.set_rounds)
        self._tables = ButtonGrid("rules_", setup.set_table, 3, text_size=17)
        self._summary = Paragraph("", 17, theme.MUTED)
        rounds, rules = heading(tr("How many rounds?")), heading(tr("Which rules?"))
        return Panel(column(rounds, self._rounds, rules, self._tables, self._summary, 1, margin=16))

    def _paused_part(self) -> QWidget:
        self._progress = headline(40, align=CENTRE)
        self._steps, self._plot = Podium(), ChipsPlot()
        arrange = column if metrics.narrow else row
        self._standings = container(arrange((self._steps, 3), (Panel(column(self._plot, margin=18)), 2)))
        self._no_standings = Paragraph(tr("No round has been played yet."), 21, theme.MUTED, align=CENTRE)
        end = bar_button("end_night", tr("End the night"), self.setup.ask_to_end)
        resume = bar_button("resume", tr("Play on"), self.guarded(self.setup.resume), ButtonStyle.PRIMARY)
        bar = stretch_row((end, 2), (resume, 3))
        return container(column(self._progress, (self._standings, 1), (self._no_standings, 1), bar))
