"""How to play, written from a table's own rules."""

from typing import NamedTuple

from blackjack_qt.game.rules import Dealer, Doubling, Rules, Splitting
from blackjack_qt.viewmodels.wording.language import tr
from blackjack_qt.viewmodels.wording.tables import bet_range, decks, ratio, starting_purse


class HelpSection(NamedTuple):
    """A heading of the help, and its text."""

    title: str
    text: str


def how_to_play(rules: Rules) -> list[HelpSection]:
    sections = {
        tr("The aim"): _aim(),
        tr("Your turn"): _turn(rules),
        tr("Double"): _double(rules),
        tr("Split"): _split(rules),
        tr("Surrender"): _surrender(rules),
        tr("Insurance"): _insurance(rules),
        tr("The dealer"): _dealer(rules),
        tr("Chips"): _chips(rules),
        tr("The shoe"): _shoe(rules),
    }
    return [
        HelpSection(title, " ".join(filter(None, lines))) for title, lines in sections.items() if any(lines)
    ]


def _aim() -> list[str]:
    return [
        tr("Get closer to 21 than the dealer, without going over."),
        tr("Picture cards count 10. An ace counts 11 if that fits (a soft hand), and otherwise 1."),
        tr("An ace and a ten-value card as your first two cards are a blackjack."),
    ]


def _turn(rules: Rules) -> list[str]:
    return [
        tr("Hit to take a card, or stand to keep your hand. Over 21, you bust and lose."),
        tr("At 21 you stand automatically.") if rules.stand_on_21 else "",
        tr("On a keyboard, Y or H hits, and N or S stands."),
    ]


def _double(rules: Rules) -> list[str]:
    if rules.double is Doubling.NONE:
        return []
    when = {
        Doubling.ANY: tr("You may double on any two cards."),
        Doubling.NINE_TO_ELEVEN: tr("You may double on two cards that make 9, 10 or 11."),
        Doubling.TEN_TO_ELEVEN: tr("You may double on two cards that make 10 or 11."),
    }
    after = tr("That holds after a split too.") if rules.double_after_split else tr("Not after a split.")
    return [
        tr("Stake the same bet again and take exactly one more card."),
        when[rules.double],
        after if rules.split is not Splitting.NONE else "",
    ]


def _split(rules: Rules) -> list[str]:
    if rules.split is Splitting.NONE:
        return []
    pair = {
        Splitting.RANK: tr("Two cards of the same rank can become two hands, for the same bet again."),
        Splitting.VALUE: tr("Two cards of the same value can become two hands, for the same bet again."),
    }
    resplits = rules.max_hands > 2
    return [
        pair[rules.split],
        tr("You may split again, up to {hands} hands.").format(hands=rules.max_hands) if resplits else "",
        tr("Split aces get one card each.") if not rules.hit_split_aces else "",
        tr("Aces split only once.") if resplits and not rules.resplit_aces else "",
        tr("21 on a split hand is not a blackjack."),
    ]


def _surrender(rules: Rules) -> list[str]:
    return [
        tr("As your first decision, give up the hand and lose only half your bet.") if rules.surrender else ""
    ]


def _insurance(rules: Rules) -> list[str]:
    text = tr("When the dealer shows an ace, you may stake half your bet on a blackjack. It pays 2 to 1.")
    return [text if rules.insurance else ""]


def _dealer(rules: Rules) -> list[str]:
    draws = {
        Dealer.STANDS_SOFT_17: tr("The dealer draws on 16 or less, and stands on every 17."),
        Dealer.HITS_SOFT_17: tr("The dealer draws on 16 or less, and on a soft 17."),
        Dealer.CHASES_TO_16: tr("The dealer draws only while below 16 and behind the best hand."),
    }
    early = tr("The dealer checks for a blackjack before anyone plays.")
    late = tr("The dealer checks for a blackjack only at the end, and then takes every chip staked.")
    return [
        draws[rules.dealer],
        early if rules.peek else late,
        tr("The dealer plays on even when no hand is left to beat.") if rules.dealer_always_plays else "",
    ]


def _chips(rules: Rules) -> list[str]:
    purse = tr("You start with {chips}, and can top up when they run out.").format(
        chips=starting_purse(rules)
    )
    pays = tr("A win pays 1 to 1 and a blackjack {ratio}. Equal totals are a push: you keep your bet.")
    return [
        pays.format(ratio=ratio(rules.blackjack_pays)),
        f"{bet_range(rules)}.",
        purse if rules.purse else tr("There is no purse: the table keeps each player's running profit."),
    ]


def _shoe(rules: Rules) -> list[str]:
    lasting = tr("{decks}, replaced between rounds once {share} % is dealt.")
    shoe = lasting if rules.penetration else tr("{decks}, shuffled before every round.")
    return [
        shoe.format(decks=decks(rules), share=rules.penetration),
        tr("The next-card table counts the cards that you have not seen, the hidden one included."),
    ]
