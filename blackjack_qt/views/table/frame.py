"""What surrounds the felt. It is the same on every page, so that the table stays still."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from blackjack_qt.viewmodels.support.navigation import Navigator, PageId
from blackjack_qt.views.table.felt.view import Felt
from blackjack_qt.views.table.odds import STRIP_HEIGHT, OddsStrip
from blackjack_qt.views.theme import metrics, px, target
from blackjack_qt.views.widgets.button import Button
from blackjack_qt.views.widgets.icons import Icon
from blackjack_qt.views.widgets.layouts import Item, column, container, row
from blackjack_qt.views.widgets.page_parts import BAR_HEIGHT
from blackjack_qt.wording.language import tr


def around_felt(top: Sequence[Item], second: Sequence[Item], felt: QWidget, bar: QWidget) -> QLayout:
    """A narrow window has a second line above the felt."""
    rows = [_line(top, target(48))]
    if metrics.narrow:
        rows.append(_line(second, max(42, px(STRIP_HEIGHT))))
    bar.setFixedHeight(target(BAR_HEIGHT))
    return column(column(*rows, gap=6, margin=9), (felt, 1), column(bar, margin=9), gap=0)


def around_odds(left: Sequence[Item], odds: OddsStrip, right: Item, felt: Felt, bar: QWidget) -> QLayout:
    if metrics.narrow:
        return around_felt([*left, odds.unseen, 1, odds.bust, right], [(odds.rows, 1)], felt, bar)
    return around_felt([*left, 1, odds.unseen, (odds.rows, 1000), odds.bust, 1, right], [], felt, bar)


def menu_button(navigator: Navigator) -> Button:
    return Button("menu", tr("Menu"), partial(navigator.go, PageId.HOME), icon=Icon.MENU, height=48)


def _line(items: Sequence[Item], height: int) -> QWidget:
    line = container(row(*items))
    line.setFixedHeight(height)
    return line
