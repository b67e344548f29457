"""Write the cards, chips, faces, map, icon and sounds: `python packaging/art/make.py [FOLDER]`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import cards
from animals import ANIMALS
from backs import BACKS
from chips import CLAYS, chip
from cloths import PATTERNS
from icon import icon, windows_icon
from island import SIZES, island
from landmarks import LANDMARKS, landmark
from people import PEOPLE
from portraits import portrait
from sounds import sounds
from suits import COLOURS

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def files() -> Iterator[tuple[str, bytes]]:
    for suit in COLOURS:
        for rank in cards.RANKS:
            yield f"cards/{rank}{suit}.svg", cards.face(rank, suit).encode()
            yield f"cards/small/{rank}{suit}.svg", cards.small_face(rank, suit, cards.WIDTH // 2).encode()
            yield f"cards/overlapped/{rank}{suit}.svg", cards.small_face(rank, suit, 80).encode()
            yield f"cards/sideways/{rank}{suit}.svg", cards.sideways_face(rank, suit).encode()
    for name, pattern in BACKS.items():
        yield f"backs/{name}.svg", cards.back(pattern).encode()
    for name, pattern in PATTERNS.items():
        yield f"cloths/{name}.svg", pattern.encode()
    for colour, clay in CLAYS.items():
        yield f"chips/{colour}.svg", chip(clay).encode()
    for draw in (*PEOPLE, *ANIMALS):
        yield f"faces/{draw.__name__}.svg", portrait(*draw()).encode()
    for name, size in SIZES.items():
        yield f"career/{name}.svg", island(*size).encode()
    for number, draw in enumerate(LANDMARKS, 1):
        yield f"career/venue_{number}.svg", landmark(*draw()).encode()
    yield "icon.svg", icon().encode()
    yield "icon.ico", windows_icon(icon())
    for name, sound in sounds().items():
        yield f"sounds/{name}.wav", sound


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the cards, chips, faces, map, icon and sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=RESOURCES, help="default: resources/")
    folder = parser.parse_args().folder
    for name, content in files():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main()
