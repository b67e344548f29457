"""What the career's lessons say."""

from blackjack_qt.game.venues import Venue
from blackjack_qt.training.lessons import GuidedHand, Lesson
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import money
from blackjack_qt.wording.rivals import rival_name

TEACHES_MATCH_BETS = 7


def first_bet_words(venue: Venue) -> tuple[str, str]:
    """Return the title and text of the card that opens a venue's match."""
    warning = tr("A hint costs the third star.")
    if venue.number == TEACHES_MATCH_BETS:
        text = tr(
            "Only the lead counts. Bet little at first. Near the end, bet enough to pass the leader, "
            "or match your rivals if you lead."
        )
        return tr("Bet to win the match"), f"{text} {warning}"
    text = tr(
        "Everyone plays against the dealer. For a star, end the match with more chips than {host}. "
        "Tap chips to raise your bet, then Deal."
    )
    return tr("Place your bet"), f"{text.format(host=rival_name(venue.host))} {warning}"


def guide_text(hand: GuidedHand, bet: int) -> str:
    """Return the reason for a lesson's next move or, when none is left, what its result shows."""
    texts = {
        Lesson.TOTALS: (
            tr(
                "Get nearer to 21 than the dealer, without going over. Your 6 and 2 make 8, so tap Hit for "
                "another card."
            ),
            tr(
                "A jack, queen or king counts 10, so you have 18. Tap Stand to keep it, and then the dealer"
                " plays."
            ),
            tr(
                "Before each hand you bet some chips. A win pays as much again: you bet {bet}, so you win "
                "{bet}."
            ),
        ),
        Lesson.BUST: (
            tr(
                "One of the dealer's cards is hidden. The other is a king, which is strong: 15 will seldom "
                "do, so risk a card."
            ),
            tr(
                "Going over 21 is called a bust, and loses your bet at once. Hit was still right: even the "
                "best move can lose."
            ),
        ),
        Lesson.PUSH: (
            tr(
                "The dealer must draw to 17 or more, and often busts from a 4, 5 or 6. Your 19 is good, so "
                "stand."
            ),
            tr("A tie is called a push. Nobody wins, and your bet comes back."),
        ),
        Lesson.SOFT_HAND: (
            tr(
                "An ace counts 11, or 1 if 11 is too much. While it counts 11, the hand is called soft. "
                "No card can bust it, so hit a soft 17."
            ),
            tr(
                "25 would be a bust, so the ace now counts 1, and the hand is called hard. 15 is too little"
                " against a 9."
            ),
            tr("Now you have 20. Stand on a hard 17 or more."),
            tr("Standing on soft 17 would have lost. A soft hand gives you a free try."),
        ),
        Lesson.BLACKJACK: (
            tr(
                "An ace and a king make 21. With your first two cards, that is a blackjack, and it pays "
                "extra: 15 for a bet of 10."
            ),
        ),
        Lesson.DOUBLE: (
            tr(
                "Double stakes the same bet again, for exactly one more card. 11 is the best start for it, "
                "and the dealer's 5 is weak."
            ),
            tr(
                "Twice the bet, twice the win. Double on 10 or 11 when the dealer's card is lower than your"
                " total."
            ),
        ),
        Lesson.SOFT_DOUBLE: (
            tr("One card cannot bust a soft hand, and the dealer's 5 is weak. So double here too."),
            tr("Double a soft 13 to 18 when the dealer shows a 5 or a 6."),
        ),
        Lesson.SPLIT: (
            tr(
                "Split turns a pair into two hands, each with its own bet. 16 is a poor hand, but 8 is a "
                "fair start."
            ),
            tr("Each 8 has a new card, and you play the hands in turn. The first has 18."),
            tr("The second hand has 18 too."),
            tr("Each hand wins or loses by itself. Aces and 8s are the pairs most worth splitting."),
        ),
        Lesson.KEEP_TENS: (
            tr("Not every pair should be split. Two kings make 20, which is too good to break up."),
            tr("Keep tens together, and 5s too: two 5s make 10, a fine start."),
        ),
        Lesson.SURRENDER: (
            tr(
                "Surrender gives up your first two cards, and keeps half your bet. 16 against a 10 is bad "
                "enough for that."
            ),
            tr(
                "Surrender only the worst hands: a hard 16 against a 9, 10 or ace, and a hard 15 against a "
                "10. Split 8s instead."
            ),
        ),
        Lesson.INSURANCE: (
            tr(
                "Insurance bets that the dealer's hidden card counts 10. To be fair it must win 1 time in "
                "3, and it wins only 4 in 13."
            ),
            tr("The dealer has looked, and has no blackjack. Play on as usual."),
            tr("Insurance loses chips in the long run, however good your hand is. Decline it."),
        ),
        Lesson.SIDE_BETS: (
            tr(
                "Side bets are extra bets on the first cards, such as a pair. Yours missed, as most do. The"
                " hand goes on as usual."
            ),
            tr(
                "The side bets ate your win. They can pay a lot, but cost far more than the main bet. As "
                "you bet, tap Odds to see how much."
            ),
        ),
        Lesson.CHARLIE: (
            tr("Here five cards without a bust win at once. That is called a Charlie."),
            tr("That is three cards, and no card can bust a 9."),
            tr("One more card of 7 or less makes a Charlie."),
            tr("Your five cards beat the dealer's 20. With four cards, a hit is worth more than usual."),
        ),
        Lesson.NO_HOLE_CARD: (
            tr(
                "This dealer takes a second card only after you play, and may yet make a blackjack. So do "
                "not double against a 10 or an ace."
            ),
            tr("You have 20. Now for the dealer's second card."),
            tr(
                "A late blackjack takes all that you have staked. Had you doubled, you would have lost "
                "twice as much."
            ),
        ),
        Lesson.SOFT_17: (
            tr("This dealer does not stop on a soft 17, such as an ace and a 6. Stand, and watch."),
            tr(
                "The dealer hit soft 17, and passed you. That helps the dealer a little. In return, double "
                "11 even against an ace."
            ),
        ),
        Lesson.ODDS: (
            tr(
                "The strip above shows the cards not yet seen, and your chance of a bust. With two decks, "
                "each card dealt changes it."
            ),
            tr(
                "Many tens and aces left are good for you. Count cards, on the home page, teaches you to "
                "follow them in your head."
            ),
        ),
    }
    return texts[hand.lesson][hand.moves_made].format(bet=money(bet))
