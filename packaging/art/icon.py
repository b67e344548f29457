"""The app's icon, and its Windows form."""

import struct

from letters import letter
from markup import box, document, place
from palette import EDGE, GOLD, INK, PAPER, RED
from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer
from suits import pip

SIZES = (16, 20, 24, 32, 40, 48, 64, 128, 256)
HEADER = struct.Struct("<HHH")
ENTRY = struct.Struct("<BBBBHHII")


def icon() -> str:
    card = box(-62, -86, 124, 172, 14, fill=PAPER, stroke=EDGE, stroke_width=2)
    shade = box(-68, -86, 128, 176, 17, fill="#000000", fill_opacity=0.28)
    jack = place(-39, -73, letter("J", RED), scale=0.34) + pip("H", -38, -18, 28)
    ace = place(-42, -75, letter("A", INK), scale=0.26) + pip("S", 0, 10, 104)
    return document(
        256,
        256,
        box(4, 4, 248, 248, 54, fill="#14603f", stroke=GOLD, stroke_width=7),
        place(99, 128, card, jack, turn=-13, scale=0.98),
        place(152, 130, shade, card, ace, turn=8, scale=1.06),
    )


def windows_icon(drawing: str) -> bytes:
    """Qt writes only one size to an ICO file, so the directory is packed here."""
    images = [_png(drawing, size) for size in SIZES]
    offset = HEADER.size + ENTRY.size * len(SIZES)
    directory = HEADER.pack(0, 1, len(SIZES))
    for size, image in zip(SIZES, images, strict=True):
        directory += ENTRY.pack(size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images)


def _png(drawing: str, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(drawing.encode())).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
