"""Rows, columns and grids, written as expressions."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QSizePolicy, QStackedWidget, QWidget

from blackjack_qt.views.theme import metrics, px

Part = QWidget | QLayout
Item = Part | tuple[Part, int] | int | None
"""An item is a part, a part with its stretch, a stretch of empty space, or nothing."""

GAP = 12


def row(*items: Item, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, items, gap, margin)


def column(*items: Item, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, items, gap, margin)


def along(*items: Item, gap: int = GAP) -> QBoxLayout:
    """Lay out items side by side or, in a tall window, one above the other."""
    return (column if metrics.tall else row)(*items, gap=gap)


def stretch_row(*parts: QWidget | tuple[QWidget, int], gap: int = GAP) -> QBoxLayout:
    """Return a row whose widths follow the stretches alone, so that a changing label moves nothing."""
    stretched = [part if isinstance(part, tuple) else (part, 1) for part in parts]
    for widget, _ in stretched:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
    return row(*stretched, gap=gap)


def grid(widgets: Sequence[QWidget], columns: int, gap: int = GAP) -> QGridLayout:
    layout = QGridLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(px(gap))
    for place, widget in enumerate(widgets):
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
        layout.addWidget(widget, *divmod(place, columns))
    for place in range(columns):
        layout.setColumnStretch(place, 1)
    return layout


def container(layout: QLayout, widest: int | None = None) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if widest:
        widget.setMaximumWidth(px(widest))
    return widget


def centred(layout: QLayout, widest: int) -> QBoxLayout:
    """Centre a layout, and let it grow no wider than `widest`."""
    return row(1, (container(layout, widest), 1000), 1, gap=0)


def keep_room_when_hidden(widget: QWidget) -> None:
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def _box(direction: QBoxLayout.Direction, items: Sequence[Item], gap: int, margin: int) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*[px(margin)] * 4)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        elif part is not None:
            layout.addStretch(part)
    return layout


def stacked(*widgets: QWidget) -> QStackedWidget:
    stack = QStackedWidget()
    for widget in widgets:
        stack.addWidget(widget)
    return stack
