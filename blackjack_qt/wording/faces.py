"""The names of the faces and the colours, for screen readers."""

from blackjack_qt.wording.language import tr


def face_name(face: str) -> str:
    return {
        "pirate": tr("Pirate"),
        "astronaut": tr("Astronaut"),
        "chef": tr("Chef"),
        "artist": tr("Artist"),
        "pilot": tr("Pilot"),
        "musician": tr("Musician"),
        "detective": tr("Detective"),
        "sailor": tr("Sailor"),
        "skater": tr("Skater"),
        "ranger": tr("Ranger"),
        "dancer": tr("Dancer"),
        "wizard": tr("Wizard"),
        "queen": tr("The queen"),
        "king": tr("The king"),
        "granny": tr("Granny"),
        "grandpa": tr("Grandpa"),
    }[face]


def colour_name(colour: int) -> str:
    return (
        tr("Orange"),
        tr("Sky blue"),
        tr("Pink"),
        tr("Lilac"),
        tr("Light green"),
        tr("Yellow"),
        tr("Turquoise"),
        tr("Coral"),
    )[colour]
