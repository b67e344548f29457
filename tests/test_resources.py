import struct
import subprocess
import sys
import wave
from array import array
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from blackjack_qt.game.cards import DECK
from blackjack_qt.game.faces import ANIMALS, PEOPLE
from blackjack_qt.game.prizes import VENUE_CLOTHS, Back
from blackjack_qt.views.table.layout.fans import SMALL_FACE_FAN

ROOT = Path(__file__).parents[1]
RESOURCES = ROOT / "resources"

FACES = [f"cards/{card.code}.svg" for card in DECK]
SMALL_FACES = [f"cards/small/{card.code}.svg" for card in DECK]
OVERLAPPED_FACES = [f"cards/overlapped/{card.code}.svg" for card in DECK]
SIDEWAYS_FACES = [f"cards/sideways/{card.code}.svg" for card in DECK]
COLOURS = ["white", "red", "blue", "green", "black", "purple", "gold", "orange", "teal"]
SOUNDS = ["card", "flip", "chips", "win", "lose", "push", "shuffle", "blackjack", "bust", "turn"]
SOUNDS += ["drum_roll", "fanfare"]
SIZES = {
    **dict.fromkeys([*FACES, *SMALL_FACES, *OVERLAPPED_FACES, *SIDEWAYS_FACES], (250, 350)),
    **{f"backs/{back}.svg": (250, 350) for back in Back},
    **{f"cloths/{cloth}.svg": (100, 100) for cloth in VENUE_CLOTHS},
    **{f"chips/{colour}.svg": (100, 100) for colour in COLOURS},
    **{f"faces/{face}.svg": (100, 100) for face in PEOPLE + ANIMALS},
    **{f"career/venue_{number}.svg": (200, 175) for number in range(1, 9)},
    "career/wide.svg": (1000, 760),
    "career/tall.svg": (880, 980),
    "icon.svg": (256, 256),
}

pytestmark = pytest.mark.usefixtures("qapp")


def render(name):
    image = QImage(*SIZES[name], QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        QSvgRenderer(str(RESOURCES / name)).render(painter)
    return image


def is_blank(image, columns, rows):
    return len({image.pixel(x, y) for x in columns for y in rows}) == 1


def luminance(colour):
    channels = (colour.redF(), colour.greenF(), colour.blueF())
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", SIZES)
def test_a_drawing_is_valid_and_has_no_text_or_anything_else_that_qt_may_draw_differently(name):
    renderer = QSvgRenderer(str(RESOURCES / name))
    tags = {node.tag.rpartition("}")[2] for node in ElementTree.parse(RESOURCES / name).iter()}
    assert renderer.isValid()
    assert renderer.viewBox().getRect() == (0, 0, *SIZES[name])
    assert tags <= {"svg", "g", "path", "rect", "circle"}


def test_the_committed_drawings_are_what_the_generator_writes(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging/art/make.py", tmp_path], check=True, timeout=120)
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.svg")} == set(SIZES)
    assert [name for name in SIZES if (tmp_path / name).read_text() != (RESOURCES / name).read_text()] == []


@pytest.mark.parametrize("name", FACES)
def test_an_index_stands_clear_in_the_strip_that_a_fan_shows(name):
    image = render(name)
    assert not is_blank(image, range(8, 64), range(16, 70))
    assert is_blank(image, range(62, 66), range(8, 118))


@pytest.mark.parametrize("name", OVERLAPPED_FACES)
def test_an_overlapped_face_keeps_to_the_part_that_shows(name):
    assert is_blank(render(name), range(round(250 * SMALL_FACE_FAN), 236, 2), range(12, 338, 2))


@pytest.mark.parametrize("colour", COLOURS)
def test_an_amount_can_be_read_on_a_chip(colour):
    image = render(f"chips/{colour}.svg")
    ink = QColor("#17181f" if colour in {"white", "gold"} else "white")
    inside = [(x, y) for x in range(100) for y in range(100) if (x - 50) ** 2 + (y - 50) ** 2 <= 30**2]
    (middle,) = {image.pixel(x, y) for x, y in inside}
    darker, lighter = sorted([luminance(ink), luminance(QColor(middle))])
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


def test_the_windows_icon_holds_every_usual_size():
    data = (RESOURCES / "icon.ico").read_bytes()
    _, kind, count = struct.unpack_from("<HHH", data)
    entries = struct.iter_unpack("<8xII", data[6 : 6 + 16 * count])
    widths = {QImage.fromData(data[start : start + length]).width() for length, start in entries}
    assert kind == 1
    assert widths >= {16, 24, 32, 48, 64, 128, 256}


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_short_and_quiet_and_has_no_click_at_either_end(name):
    with wave.open(str(RESOURCES / f"sounds/{name}.wav")) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, 44_100)
        samples = array("h", sound.readframes(sound.getnframes()))
    assert len(samples) <= 44_100
    assert 1000 < max(map(abs, samples)) <= 32_768 * 10 ** (-14 / 20)
    assert max(map(abs, samples[:4] + samples[-4:])) < 30
