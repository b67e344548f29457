"""The names of the card backs and the cloths."""

from blackjack_qt.game.prizes import Back, Cloth, Prize
from blackjack_qt.wording.language import tr


def prize_name(prize: Prize) -> str:
    names: dict[Prize, str] = {
        Back.CLASSIC: tr("Classic"),
        Back.LILY: tr("Water lily"),
        Back.BEE: tr("Honeybee"),
        Back.COMPASS: tr("Compass"),
        Back.CAROUSEL: tr("Carousel"),
        Back.PEACOCK: tr("Peacock"),
        Back.CROWN: tr("Crown"),
        Cloth.PLAIN: tr("The table's own"),
        Cloth.GINGHAM: tr("Gingham"),
        Cloth.HONEYCOMB: tr("Honeycomb"),
        Cloth.LEAVES: tr("Oak leaves"),
        Cloth.WAVES: tr("Waves"),
        Cloth.FIREWORKS: tr("Fireworks"),
        Cloth.SNOWFLAKES: tr("Snowflakes"),
        Cloth.FANS: tr("Neon fans"),
        Cloth.STARS: tr("Starry night"),
    }
    return names[prize]
