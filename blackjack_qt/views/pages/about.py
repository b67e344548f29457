"""The version, and the licences of what the game is built on."""

import re
from functools import partial

from PySide6.QtWidgets import QLayout

from blackjack_qt import __version__
from blackjack_qt.viewmodels.about import licences
from blackjack_qt.viewmodels.language import tr
from blackjack_qt.views import theme
from blackjack_qt.views.pages.page import Page, sheet
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.layouts import column, grid
from blackjack_qt.views.widgets.text import Paragraph, heading


class AboutPage(Page):
    def arrive(self) -> None:
        self._licences = licences()
        self._open: str | None = None

    def build(self) -> QLayout:
        if self._open:
            paragraphs = re.split(r"\n\s*\n", self._licences[self._open].strip())
            text = [Paragraph(" ".join(paragraph.split()), 16) for paragraph in paragraphs]
            header = self.header(self._open, on_back=partial(self._show_licence, None))
            return column(header, (sheet("licence", *text), 1))
        buttons = [
            Button(f"licence_{place}", title, partial(self._show_licence, title), text_size=16)
            for place, title in enumerate(self._licences)
        ]
        body = sheet(
            "about",
            heading(f"blackjack-qt {__version__}"),
            Paragraph(
                tr("Play money, with no accounts and no tracking. Free software under the MIT licence.")
            ),
            Paragraph(tr("The French and Korean translations are model-written."), 17, theme.MUTED),
            heading(tr("Licences")),
            grid(buttons, 2 if metrics.upright else 3, gap=8),
        )
        return column(self.header(tr("About")), (body, 1))

    def _show_licence(self, title: str | None) -> None:
        self._open = title
        self.refresh()
        self.guard()
