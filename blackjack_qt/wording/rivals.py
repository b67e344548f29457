"""The rivals' names, the lines that say their habits, and their remarks."""

from blackjack_qt.game.profiles import Player
from blackjack_qt.game.remarks import Moment, remark_on
from blackjack_qt.game.rivals import Rival, rival_named
from blackjack_qt.services.table.driver import Step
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


def without_title(name: str) -> str:
    """Shorten a rival's name, as shown, for a narrow place. A Korean one ends with its title, and is kept.

    >>> without_title("Mme Pie"), without_title("부엉 박사"), without_title("Ana")
    ('Pie', '부엉 박사', 'Ana')
    """
    title, _, animal = name.partition(" ")
    return animal if animal and title.isascii() else name


def habit_line(rival: Rival) -> str:
    return {
        Rival.TORTOISE: tr("Bets the least, until the last round."),
        Rival.BEAR: tr("Bets a tenth of his chips."),
        Rival.HARE: tr("Always bets the most."),
        Rival.MAGPIE: tr("Bets on a whim, and on every side bet."),
        Rival.OWL: tr("Counts the cards, and bets by the count."),
        Rival.FOX: tr("Lies low, then bets to win."),
        Rival.OTTER: tr("Bets big after a win, small after a loss."),
    }[rival]


def remark_at(step: Step) -> tuple[Player, str] | None:
    """Return who speaks at this step of a match, and their words."""
    remark = step.match and remark_on(step.scene, step.players, step.match)
    if not remark or not remark.speaker.rival:
        return None
    return remark.speaker, dict(zip(Moment, _remarks(remark.speaker.rival), strict=True))[remark.moment]


def _remarks(rival: Rival) -> tuple[str, ...]:
    """Return a rival's words for each `Moment`, in its order."""
    return {
        Rival.TORTOISE: (
            *(tr("Slow and steady…"), tr("Out of my shell at last!"), tr("Did I pass someone?")),
            *(tr("Worth the wait."), tr("Back in my shell."), tr("My, you are quick!")),
        ),
        Rival.BEAR: (
            *(tr("Is there any honey?"), tr("One more, then a nap."), tr("Make way for the bear!")),
            *(tr("Sweet as honey!"), tr("Ouch. Bees."), tr("That earns a bear hug!")),
        ),
        Rival.HARE: (
            *(tr("Catch me if you can!"), tr("Race you to the finish!"), tr("First! Time for a nap.")),
            *(tr("What a leap!"), tr("Tripped on my ears!"), tr("Hey, wait for me!")),
        ),
        Rival.MAGPIE: (
            *(tr("Ooh, shiny chips!"), tr("Eeny, meeny, miny…"), tr("The shiniest nest!")),
            *(tr("Mine, all mine!"), tr("My treasures!"), tr("Ooh, dazzling!")),
        ),
        Rival.OWL: (
            *(tr("I see every card."), tr("The night is mine."), tr("As I calculated.")),
            *(tr("What a hoot!"), tr("Most improbable."), tr("Very wise.")),
        ),
        Rival.FOX: (
            *(tr("Don't mind me."), tr("Now for my plan."), tr("All part of the plan.")),
            *(tr("Cunning, no?"), tr("I meant to do that."), tr("Outfoxed!")),
        ),
        Rival.OTTER: (
            *(tr("Let's dive in!"), tr("One last splash!"), tr("Riding the wave!")),
            *(tr("What a catch!"), tr("Glub, glub…"), tr("You made a splash!")),
        ),
    }[rival]
