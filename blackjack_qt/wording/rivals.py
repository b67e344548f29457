"""The rivals' names, the lines that say their habits, and their remarks."""

from blackjack_qt.game.rivals import Rival, rival_named
from blackjack_qt.wording.language import tr


def rival_name(rival: Rival) -> str:
    return {
        Rival.FOX: tr("Mr Fox"),
        Rival.HARE: tr("Ms Hare"),
        Rival.TORTOISE: tr("Ms Tortoise"),
        Rival.OWL: tr("Dr Owl"),
        Rival.BEAR: tr("Mr Bear"),
        Rival.MAGPIE: tr("Ms Magpie"),
        Rival.OTTER: tr("Mr Otter"),
    }[rival]


def shown_name(name: str) -> str:
    """Return a computer player's name in the language in use, or a person's as it is."""
    rival = rival_named(name)
    return rival_name(rival) if rival else name
