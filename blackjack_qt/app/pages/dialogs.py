"""The factories of the sheets that any page may open."""

from blackjack_qt.app.wiring import Wiring
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views.page import Page


def glossary_page(app: Wiring) -> Page:
    from blackjack_qt.views.glossary import GlossaryPage

    return GlossaryPage(app.navigator)


def prompt_page(app: Wiring) -> Page:
    from blackjack_qt.views.dialogs import PromptPage

    return PromptPage(app.navigator)


def number_page(app: Wiring) -> Page:
    from blackjack_qt.viewmodels.support.number_pad import NumberPadViewModel
    from blackjack_qt.views.dialogs import NumberPage

    return NumberPage(NumberPadViewModel(app.navigator), app.navigator)


def pick_page(app: Wiring) -> Page:
    from blackjack_qt.views.dialogs import PickPage

    return PickPage(app.navigator)


PAGES = {
    PageId.GLOSSARY: glossary_page,
    PageId.PROMPT: prompt_page,
    PageId.NUMBER: number_page,
    PageId.PICK: pick_page,
}
