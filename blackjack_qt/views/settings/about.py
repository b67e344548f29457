"""The version, and the licences of what the game is built on."""

from PySide6.QtWidgets import QLayout

from blackjack_qt import __version__
from blackjack_qt.viewmodels.settings.about import AboutViewModel
from blackjack_qt.viewmodels.support.navigation import Navigator
from blackjack_qt.views import theme
from blackjack_qt.views.page import Page
from blackjack_qt.views.theme import metrics
from blackjack_qt.views.widgets.layouts import column, stacked
from blackjack_qt.views.widgets.page_parts import scrolling_panel
from blackjack_qt.views.widgets.repeater import ButtonGrid
from blackjack_qt.views.widgets.text import Paragraph, heading
from blackjack_qt.wording.language import tr


class AboutPage(Page):
    def __init__(self, about: AboutViewModel, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._about = about
        self.entered.connect(about.show_list)
        self.refresh_on(about.changed)
        self.while_open(about.changed, self.guard)

    def build(self) -> QLayout:
        titles = ButtonGrid("licence_", self._about.show_licence, 2 if metrics.upright else 3, text_size=16)
        self._list = scrolling_panel(
            "about",
            heading(f"blackjack-qt {__version__}"),
            Paragraph(
                tr("Play money, with no accounts and no tracking. Free software under the MIT licence.")
            ),
            Paragraph(tr("The French and Korean translations are model-written."), 17, theme.MUTED),
            heading(tr("Licences")),
            titles,
        )
        titles.set_options(dict(enumerate(self._about.titles)))
        self._text = Paragraph(size=16)
        self._licence = scrolling_panel("licence", self._text)
        self._body = stacked(self._list, self._licence)
        return column(self.header("", on_back=self._go_back), (self._body, 1))

    def refresh(self) -> None:
        self.set_title(self._about.title or tr("About"))
        self._text.set_text(self._about.text)
        self._body.setCurrentWidget(self._licence if self._about.title else self._list)

    def _go_back(self) -> None:
        if self._about.title:
            self._about.show_list()
        else:
            self.navigator.back()
