"""What can be measured of the look: on every page, nothing is too small, nameless, cut short or outside."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QGridLayout, QLabel, QLayout, QScrollArea, QWidget

from blackjack_qt.storage.settings import Language
from blackjack_qt.viewmodels.support.navigation import PageId
from blackjack_qt.views import painting, theme
from blackjack_qt.views.table.felt.round_sprites import HEADLINE
from blackjack_qt.views.table.felt.speech import SpeechBubble
from blackjack_qt.views.widgets.chart import ChartGrid
from blackjack_qt.views.widgets.figures import CardFan
from blackjack_qt.views.widgets.text import LineLabel, MessageLabel, Paragraph
from tests.tablet import pause
from tests.tour import tour

NEVER_TRANSLATED = {
    "English",
    "Français",
    "Deck",
    "Cards",
    "http",
    "https",
    "Wi",
    "SCORE",
    "Maximilienne",
    "pobi",
    "jason",
}


def name_of(widget):
    text = widget.text()[:30] if isinstance(widget, QLabel) else ""
    return widget.objectName() or f"{type(widget).__name__} {text!r}"


def place_of(widget, ancestor):
    return QRect(widget.mapTo(ancestor, QPoint()), widget.size())


def ground_of(tablet, widget):
    """What it is fixed to: the contents of a list that scrolls, or else the window."""
    lists = (area.widget() for area in tablet.visible(QScrollArea))
    return next((content for content in lists if content.isAncestorOf(widget)), tablet.window)


def button_faults(tablet):
    placed = []
    yield from (
        f"{bubble.accessibleName()!r} overflows" for bubble in tablet.visible(SpeechBubble) if not bubble.fits
    )
    for button in tablet.visible(QAbstractButton):
        if min(button.width(), button.height()) < 48 or not button.accessibleName():
            yield f"{name_of(button)} is small or nameless"
        ground = ground_of(tablet, button)
        placed.append((name_of(button), ground, place_of(button, ground)))
    yield from (f"{name} is outside" for name, ground, rect in placed if not ground.rect().contains(rect))
    for (a, ground, one), (b, other_ground, other) in combinations(placed, 2):
        if ground is other_ground and one.intersects(other):
            yield f"{a} covers {b}"


def layout_faults(tablet):
    """A layout with too little room squeezes its widgets below their minimum, and then they overlap."""
    for widget in tablet.visible(QWidget):
        if isinstance(widget.layout(), QBoxLayout | QGridLayout):
            parts = [part for part in laid_out(widget.layout()) if part.isVisible()]
            for part in parts:
                if not widget.rect().contains(part.geometry()) and not part.size().isEmpty():
                    yield f"{name_of(part)} sticks out of {name_of(widget)}"
            for one, other in combinations(parts, 2):
                if one.geometry().intersects(other.geometry()):
                    yield f"{name_of(one)} overlaps {name_of(other)}"
    for area in tablet.visible(QScrollArea):
        if area.bar is area.verticalScrollBar() and area.widget().width() > area.viewport().width():
            yield f"{name_of(area)} is wider than its room"
        if area.height() < theme.SMALLEST_TARGET:
            yield f"{name_of(area)} is squeezed"
    yield from (f"{name_of(fan)} is squeezed" for fan in tablet.visible(CardFan) if fan.height() < 48)


def laid_out(layout):
    """The widgets that a layout places, itself or through the layouts within it."""
    owner = layout.parentWidget()
    layouts = [layout, *layout.findChildren(QLayout)]
    children = owner.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return [child for child in children if any(each.indexOf(child) >= 0 for each in layouts)]


def label_faults(tablet):
    for label in tablet.visible(QLabel):
        if isinstance(label, MessageLabel) and not label.fits(theme.font(theme.SMALLEST_TEXT)):
            yield f"{label.text()!r} overflows"
        if type(label) is Paragraph and label.heightForWidth(label.width()) > label.height():
            yield f"{label.text()!r} is clipped"
        if isinstance(label, LineLabel) and label.text() and label.height() < label.font().pixelSize():
            yield f"{label.text()!r} is squeezed"


def chart_faults(tablet):
    for chart in tablet.visible(ChartGrid):
        for cell, button in chart.buttons.items():
            middle, heading = place_of(button, chart).center().x(), place_of(chart.headings[cell.up], chart)
            if abs(middle - heading.center().x()) > 2:
                yield f"{name_of(button)} is not under its heading"


def english_words(tablet):
    captions = [button.accessibleDescription() for button in tablet.visible(QAbstractButton)]
    lines = "\n".join([tablet.texts(), *captions]).splitlines()
    shown = " ".join(line for line in lines if str(tablet.data_dir) not in line)
    return set(re.findall(r"[A-Za-zçé]{5,}", shown)) - NEVER_TRANSLATED


def focus_faults(tablet):
    anchor = tablet.window.focusProxy()
    if not (anchor.isVisible() and QAccessible.queryAccessibleInterface(anchor).text(QAccessible.Text.Name)):
        yield "a screen reader has nothing to say of the page"


def faults_of(tablet):
    tablet.window.grab()
    for check in (button_faults, layout_faults, label_faults, chart_faults, focus_faults):
        yield from check(tablet)


@pytest.mark.parametrize(
    ("language", "size"),
    [
        ("en", (1280, 800)),
        pytest.param("fr", (1024, 600), marks=pytest.mark.slow),
        pytest.param("fr", (720, 1280), marks=pytest.mark.slow),
        pytest.param("ko", (640, 720), marks=pytest.mark.slow),
        pytest.param("fr", (600, 560), marks=pytest.mark.slow),
    ],
)
def test_every_page(launch, server, monkeypatch, language, size):
    cut, faults = set(), []
    monkeypatch.setattr(painting, "cut_short", lambda fitted, _room: cut.add(fitted.text) or fitted)
    tablet = launch(size=size, language=Language(language))
    for stop in tour(tablet, server):
        cut.clear()
        faults += [f"{stop}: {fault}" for fault in faults_of(tablet)]
        faults += [f"{stop}: {text!r} is cut short" for text in cut]
        if language == "ko" and stop != "about":  # that page names the libraries
            faults += [f"{stop}: {word!r} is not translated" for word in english_words(tablet)]
        assert tablet.window.size() == QSize(*size)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("size", [(800, 600), (600, 560), (600, 601)])
def test_the_chart_and_the_calculator_fit_half_a_tablet(launch, size):
    tablet = launch("casino", size=size)
    for page in (PageId.STRATEGY, PageId.CALCULATOR):
        tablet.game.navigator.go(page)
        tablet.settle()
        pause(5)
        assert list(faults_of(tablet)) == []


def over(ground, colour):
    share = colour.alphaF()
    return QColor.fromRgbF(
        *(a * share + b * (1 - share) for a, b in zip(colour.getRgbF()[:3], ground.getRgbF(), strict=False))
    )


@pytest.mark.parametrize("size", [(1280, 800), (720, 1280), (640, 720)])
def test_a_result_is_written_once_beside_a_badge(launch, server, size):
    server.cards += ["10S", "9D", "KH", "9C"]
    tablet = launch("casino", size=size)
    tablet.tap("deal", "stand")
    (bubble,) = tablet.visible(SpeechBubble)
    painted = " ".join(text for _, text, *_ in bubble._lines)
    assert "First win" in painted
    assert ("20 beats 18" in painted) != tablet.game.felt.shows_headline


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("size", [(1280, 800), (1024, 600)])
def test_a_blackjacks_rays_leave_its_headline_easy_to_read(launch, server, size):
    server.cards += ["AS", "9D", "KH", "7C"]
    tablet = launch("casino", size=size)
    tablet.tap("deal")
    centre = tablet.game.felt.current.sprites[HEADLINE].centre
    headline = tablet.find("felt").itemAt(centre.toPoint())
    headline.hide()
    behind = tablet.find("felt").grab(headline.sceneBoundingRect().toRect()).toImage()
    rows = {theme.PALE_GOLD.name(): (0.2, 0.4, 0.6), theme.TEXT.name(): (0.76, 0.84, 0.92)}
    for ink, shares in rows.items():
        middle = range(behind.width() // 4, behind.width() * 3 // 4)
        grounds = [behind.pixelColor(x, round(behind.height() * share)) for x in middle for share in shares]
        assert (luminance(QColor(ink)) + 0.05) / (max(map(luminance, grounds)) + 0.05) >= 4.5


def test_text_has_a_contrast_of_four_and_a_half_to_one():
    dark = [theme.GROUND, theme.PILL, theme.PANEL, theme.BUTTON, over(theme.FELT_CENTRE, theme.SHADE)]
    pairs = [(ink, ground) for ink in theme.TONES.values() for ground in dark]
    pairs += [
        (theme.TEXT, theme.FELT_CENTRE),
        (theme.PALE_GOLD, theme.FELT_CENTRE),
        (theme.GOLD, theme.GROUND),
    ]
    cloths = [*theme.CLOTHS.values(), *theme.CUSTOM_CLOTHS, *theme.PRIZE_CLOTHS.values()]
    pairs += [(ink, cloth) for ink in (theme.TEXT, theme.PALE_GOLD) for cloth in cloths]
    pairs += [(ink, over(cloth, theme.DEEP_SHADE)) for ink in theme.TONES.values() for cloth in cloths]
    pairs += [(colour, theme.GROUND) for colour in theme.PLAYER_COLOURS]
    pairs += [(theme.LOSS, theme.COOL), (theme.MUTED, theme.COOL)]
    pairs += [(theme.TEXT, colour) for colour in (*theme.MOVE_COLOURS.values(), theme.COOL, theme.HOT)]
    ratios = {(a.name(), b.name()): (luminance(a) + 0.05) / (luminance(b) + 0.05) for a, b in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}
