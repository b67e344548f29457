"""The career's venues and stars, in words."""

from blackjack_qt.game.venues import MOST_STARS, Flaw, Star, Venue
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import whole
from blackjack_qt.wording.rivals import habit_line, rival_name


def venue_name(venue: Venue) -> str:
    return (
        tr("Lily Cottage"),
        tr("Honey Mill"),
        tr("Twin Oaks"),
        tr("The Riverboat"),
        tr("The Funfair"),
        tr("Alpine Lodge"),
        tr("Neon Oasis"),
        tr("Star Castle"),
    )[venue.number - 1]


def venue_description(venue: Venue) -> str:
    """Set the scene, and say what is new there."""
    return (
        tr("Tea and a first game. Learn to hit, to stand and to bet."),
        tr("Twice as sweet: learn to double, and to make the most of an ace."),
        tr("Everything here comes in twos. Learn which pairs to split."),
        tr("Know when to jump ship: surrender, and say no to insurance."),
        tr("Roll up for side bets, and for five cards that win at once."),
        tr("Up here the dealer takes a second card only after you have played."),
        tr("A tougher dealer and bolder rivals. Here your bets win the match."),
        tr("Two decks and the sharpest rivals. Watch which cards have gone."),
    )[venue.number - 1]


def host_line(venue: Venue) -> str:
    """Say how the host plays: their flaw if they have one, or else how they bet."""
    flaws = {
        Flaw.NEVER_BUSTS: tr("Never risks going over 21."),
        Flaw.COPIES_DEALER: tr("Just copies the dealer."),
    }
    flaw = venue.flaws.get(venue.host)
    return flaws[flaw] if flaw else habit_line(venue.host)


def star_goal(star: Star, venue: Venue) -> str:
    return {
        Star.AHEAD_OF_HOST: tr("More chips than {host}").format(host=rival_name(venue.host)),
        Star.WIN: tr("Win the match"),
        Star.NO_MISTAKE: tr("No mistake, no hint"),
    }[star]


def stars_text(count: int, most: int = MOST_STARS) -> str:
    return tr("Stars: {count} of {most}").format(count=whole(count), most=whole(most))
