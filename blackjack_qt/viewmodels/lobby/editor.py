"""The custom-table editor: a draft of every setting, and why it cannot be saved yet."""

from contextlib import suppress
from dataclasses import asdict, replace
from itertools import count
from typing import Any

from PySide6.QtCore import QObject, Signal

from blackjack_qt.game.bets import read_amount
from blackjack_qt.game.cards import DECK
from blackjack_qt.game.custom import check_sense
from blackjack_qt.game.cuts import deepest_cut, penetration_of
from blackjack_qt.game.numbers import read_whole_number
from blackjack_qt.game.players import name_key
from blackjack_qt.game.refusals import Reason, RefusalError
from blackjack_qt.game.rules import CASINO, LIMITS, Rules, Splitting
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.shorthand import write_shorthand
from blackjack_qt.game.tables import Table
from blackjack_qt.game.typed_table import WRITTEN_SETTINGS, read_shorthand
from blackjack_qt.services.table import lobby
from blackjack_qt.viewmodels.lobby.fields import Field
from blackjack_qt.viewmodels.lobby.lobby import LobbyViewModel
from blackjack_qt.viewmodels.support.chart_job import ChartJob
from blackjack_qt.viewmodels.support.jobs import Worker
from blackjack_qt.viewmodels.support.navigation import Navigator, NumberQuestion, Option, PageId
from blackjack_qt.wording.errors import explain
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import Tone, brief, fixed, whole
from blackjack_qt.wording.seats import will_leave

QUARTER_DECK = len(DECK) // 4
CUTS_BY_DECKS = range(0, deepest_cut(LIMITS["decks"][-1]) + 1, QUARTER_DECK)


class EditorViewModel(QObject):
    """The draft of a custom table."""

    changed = Signal()

    def __init__(self, tables: LobbyViewModel, navigator: Navigator, charts: Worker) -> None:
        super().__init__()
        self.chart_job = ChartJob(charts, self)
        self.chart_job.changed.connect(self.changed)
        self._lobby, self._navigator = tables, navigator
        self.edited: Table | None = None
        self.name = self._refusal = ""
        self.draft: dict[str, Any] = asdict(tables.table.rules)
        self._typed: str | None = None
        """This is the shorthand as it was typed, until a control changes the draft."""

    def open_copy(self) -> None:
        taken = {name_key(table.name) for table in self._lobby.state.tables}
        names = (tr("Table {number}").format(number=number) for number in count(1))
        self._open(None, next(name for name in names if name_key(name) not in taken))

    def open_current(self) -> None:
        self._open(self._lobby.table, self._lobby.table.name)

    @property
    def error_text(self) -> str:
        try:
            read_shorthand(self._typed or "")
            check_sense(Rules(**self.draft))
        except RefusalError as refusal:
            return explain(refusal)
        return ""

    @property
    def note(self) -> tuple[str, Tone]:
        """Return what stands in the way of saving the draft, or else what saving will do."""
        if refusal := self.error_text or self._refusal:
            return refusal, Tone.BAD
        warnings = [will_leave(self._unseated)] if self._unseated else []
        if self._restarts_purses:
            warnings.append(tr("Saving resets everyone's chips at this table."))
        if Rules(**self.draft).late_surrender_is_at_risk:
            warnings.append(tr("With no check first, a late surrender loses the whole bet to a blackjack."))
        return " ".join(warnings), Tone.ACTIVE if warnings else Tone.PLAIN

    @property
    def _restarts_purses(self) -> bool:
        return self.edited is not None and self.edited.rules.purse != self.draft["purse"]

    @property
    def _unseated(self) -> list[str]:
        """Return the players at the edited table who would lose their seat under the draft."""
        names = self._lobby.names if self.edited else []
        staying = lobby.keeping_seats(names, Rules(**self.draft))
        return [name for name in names if name not in staying]

    @property
    def edge(self) -> str:
        return "" if self.error_text else self.chart_job.edge

    @property
    def shorthand(self) -> str:
        if self._typed is not None:
            return self._typed
        return write_shorthand(replace(CASINO, **{name: self.draft[name] for name in WRITTEN_SETTINGS}))

    @property
    def cards_dealt(self) -> int:
        return Shoe(self.draft["decks"]).until_shuffle(self.draft["penetration"])

    @property
    def decks_dealt(self) -> str:
        dealt = self.cards_dealt / len(DECK)
        part = fixed(dealt, 2) if dealt % 0.5 else brief(dealt)
        return tr("{part} of {total}").format(part=part, total=self.draft["decks"])

    @property
    def deepest_by_decks(self) -> int:
        return deepest_cut(self.draft["decks"]) // QUARTER_DECK * QUARTER_DECK

    def applies(self, setting: str) -> bool:
        """Return whether a setting matters, given the draft's other settings."""
        draft = self.draft
        conditions: dict[str, bool] = {
            "peek": draft["hole_card"],
            "blackjack_takes": not (draft["hole_card"] and draft["peek"]),
            "split_order": draft["split"] is not Splitting.NONE,
            "double_split_aces": draft["hit_split_aces"] and draft["double_after_split"],
            "surrender_when": draft["surrender"],
        }
        return conditions.get(setting, True)

    def set_name(self, name: str) -> None:
        self.name = name

    def amount_text(self, field: Field) -> str:
        amount = self.draft[field.setting]
        return tr("Set an amount") if amount is None else whole(amount)

    def set(self, setting: str, value: object) -> None:
        self.draft[setting], self._refusal, self._typed = value, "", None
        self.work_out_edge()

    def type_shorthand(self, typed: str) -> None:
        """Follow the shorthand as it is typed. The draft stays as it is while that is empty or unreadable."""
        self._typed, self._refusal = typed, ""
        with suppress(RefusalError):
            rules = read_shorthand(typed)
            self.draft |= {name: getattr(rules, name) for name in WRITTEN_SETTINGS if typed.strip()}
        self.work_out_edge()

    def cut_at(self, cards: int) -> None:
        self.set("penetration", penetration_of(cards, self.draft["decks"]))

    def ask_cut(self, title: str) -> None:
        most = deepest_cut(self.draft["decks"])

        def accept(typed: str) -> None:
            if (cards := read_whole_number(typed)) is None or cards > most:
                raise RefusalError(Reason.AMOUNT_RANGE, least=0, most=most)
            self.cut_at(cards)

        hint = tr("From {least} to {most}").format(least=0, most=most)
        self._navigator.ask_number(NumberQuestion(title, hint, self.cards_dealt, accept))

    def work_out_edge(self) -> None:
        if self.error_text:
            self.chart_job.cancel()
            self.changed.emit()
        else:
            self.chart_job.start(Rules(**self.draft))

    def ask_amount(self, field: Field) -> None:
        allowed = LIMITS[field.setting]
        hint = tr("From {least} to {most}").format(least=whole(allowed[0]), most=whole(allowed[-1]))

        def accept(typed: str) -> None:
            self.set(field.setting, read_amount(typed))

        self._navigator.ask_number(NumberQuestion(field.label, hint, self.draft[field.setting] or 0, accept))

    def save(self) -> None:
        """Save the draft, asking first if that would cost anyone their chips or their seat."""
        self._refusal = ""
        anyway = Option("save", tr("Save anyway"), self._save_anyway)
        if self._restarts_purses:
            text = self.note[0] + " " + tr("A backup is made first.")
            self._navigator.confirm(tr("Reset everyone's chips?"), text, anyway)
        elif self._unseated:
            self._navigator.confirm(tr("Not everyone keeps a seat"), self.note[0], anyway)
        else:
            self._save()

    def _save_anyway(self) -> None:
        self._navigator.back()
        self._save()

    def _save(self) -> None:
        name, draft, edited = self.name, dict(self.draft), self.edited
        self._lobby.change(
            lambda _table: lobby.save_table(name, Rules(**draft), edited), self._close, self._refuse
        )

    def ask_to_delete(self) -> None:
        text = tr("“{name}” leaves the list of tables. Its rounds stay in the statistics.")
        delete = Option("delete", tr("Delete"), lambda: self._lobby.change(lobby.retire_table, self._close))
        self._navigator.confirm(tr("Delete this table?"), text.format(name=self._lobby.table.name), delete)

    def _open(self, edited: Table | None, name: str) -> None:
        self.edited, self.name, self.draft = edited, name, asdict(self._lobby.table.rules)
        self._refusal, self._typed = "", None
        self._navigator.go(PageId.EDITOR)

    def _close(self) -> None:
        self._navigator.start_at(PageId.BET)

    def _refuse(self, reason: str) -> None:
        self._refusal = reason
        self.changed.emit()
