"""How to play, written from a table's own rules."""

from typing import NamedTuple

from blackjack_qt.game.cards import ACE
from blackjack_qt.game.moves import allows_surrender
from blackjack_qt.game.rules import Dealer, Doubling, Rules, SplitOrder, Splitting
from blackjack_qt.game.side_bets import PAY_TABLES, SideBet
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import brief
from blackjack_qt.wording.side_bets import pays, side_bet_name, side_bet_rule, win_name
from blackjack_qt.wording.tables import bet_range, decks, ratio, starting_purse


class HelpSection(NamedTuple):
    """A heading of the help, and its text."""

    title: str
    text: str


def how_to_play(rules: Rules) -> list[HelpSection]:
    sections = {
        tr("The aim"): _aim(),
        tr("Your turn"): _turn(rules),
        tr("Charlie"): _charlie(rules),
        tr("Double"): _double(rules),
        tr("Split"): _split(rules),
        tr("Surrender"): _surrender(rules),
        tr("Insurance"): _insurance(rules),
        tr("Side bets"): _side_bets(rules),
        **{side_bet_name(bet): _pay_table(bet) for bet in SideBet if rules.side_bets},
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


def _charlie(rules: Rules) -> list[str]:
    if rules.charlie is None:
        return []
    wins = tr("A hand that reaches {count} cards without busting wins 1 to 1 at once, whatever its total.")
    return [
        wins.format(count=rules.charlie),
        tr("That holds after a split too.") if rules.split is not Splitting.NONE else "",
        "" if rules.checks else tr("Only a dealer blackjack beats it."),
        tr("A soft 21 that is one card short is not stood for you.") if rules.stand_on_21 else "",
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
    order = {
        SplitOrder.TOGETHER: tr("Both hands get their second card at once."),
        SplitOrder.ONE_AT_A_TIME: tr("Each hand gets its second card when its turn comes."),
    }
    bars_doubling_aces = rules.hit_split_aces and rules.double_after_split and not rules.double_split_aces
    resplits = rules.max_hands > 2
    return [
        pair[rules.split],
        tr("You may split again, up to {hands} hands.").format(hands=rules.max_hands) if resplits else "",
        order[rules.split_order],
        tr("Split aces get one card each.") if not rules.hit_split_aces else "",
        tr("Split aces cannot be doubled.") if bars_doubling_aces else "",
        tr("Aces split only once.") if resplits and not rules.resplit_aces else "",
        tr("21 on a split hand is not a blackjack."),
    ]


def _surrender(rules: Rules) -> list[str]:
    if not rules.surrender:
        return []
    if rules.late_surrender_is_at_risk:
        return [
            tr("As your first decision, give up the hand for half your bet."),
            tr("If the dealer turns out to have a blackjack, you still lose all of it."),
        ]
    lines = [tr("As your first decision, give up the hand and lose only half your bet.")]
    if not rules.early_surrender:
        return [*lines, tr("This is late surrender: it comes after the dealer's check for a blackjack.")]
    return [
        *lines,
        tr("This is early surrender: it holds even against a dealer blackjack."),
        tr("When the dealer is about to check for one, you are asked first, and only then.")
        if rules.checks
        else "",
        tr("It is not allowed against an ace.") if not allows_surrender(rules, ACE) else "",
    ]


def _insurance(rules: Rules) -> list[str]:
    text = tr("When the dealer shows an ace, you may stake half your bet on a blackjack. It pays 2 to 1.")
    if not rules.insurance:
        return []
    return [text, "" if rules.checks else tr("It is settled once everyone has played.")]


def _side_bets(rules: Rules) -> list[str]:
    if not rules.side_bets:
        return []
    return [
        tr("Tap a small circle beside your bet, then a chip. Each takes up to as much as your bet."),
        tr("They are decided by the deal, whatever then happens to your hand."),
        tr("Tap a circle's label for its odds with the cards that are left."),
    ]


def _pay_table(bet: SideBet) -> list[str]:
    paid = tr("{hand} pays {ratio}.")
    lines = (paid.format(hand=win_name(line), ratio=pays(line)) for line in PAY_TABLES[bet].lines)
    return [side_bet_rule(bet), *lines]


def _dealer(rules: Rules) -> list[str]:
    draws = {
        Dealer.STANDS_SOFT_17: tr("The dealer draws on 16 or less, and stands on every 17."),
        Dealer.HITS_SOFT_17: tr("The dealer draws on 16 or less, and on a soft 17."),
        Dealer.CHASES_TO_16: tr("The dealer draws only while below 16 and behind the best hand."),
    }
    return [
        draws[rules.dealer],
        *_dealers_blackjack(rules),
        tr("The dealer plays on even when no hand is left to beat.") if rules.dealer_always_plays else "",
    ]


def _dealers_blackjack(rules: Rules) -> list[str]:
    if rules.checks:
        return [tr("The dealer checks for a blackjack before anyone plays.")]
    at_the_end = tr("The dealer checks for a blackjack only at the end.")
    no_hole_card = tr("There is no hole card: the dealer's second card comes when everyone has played.")
    original = tr(
        "A dealer blackjack takes only your original bet: doubles and splits are returned, even bust."
    )
    everything = tr("A dealer blackjack takes doubles and splits too.")
    return [
        at_the_end if rules.hole_card else no_hole_card,
        original if rules.original_bets_only else everything,
    ]


def _chips(rules: Rules) -> list[str]:
    purse = tr("You start with {chips}, and can top up when they run out.").format(
        chips=starting_purse(rules)
    )
    paid = tr("A win pays 1 to 1 and a blackjack {ratio}. Equal totals are a push: you keep your bet.")
    return [
        paid.format(ratio=ratio(rules.blackjack_pays)),
        f"{bet_range(rules)}.",
        purse if rules.purse else tr("Chips never run out: the table keeps each player's running profit."),
    ]


def _shoe(rules: Rules) -> list[str]:
    lasting = tr("{decks}, replaced between rounds once {share} % is dealt.")
    shoe = lasting if rules.penetration else tr("{decks}, shuffled before every round.")
    with_hidden = tr("The next-card table counts the cards that you have not seen, the hidden one included.")
    return [
        tr("The shoe is the box that the cards are dealt from."),
        shoe.format(decks=decks(rules), share=brief(rules.penetration)),
        with_hidden if rules.hole_card else tr("The next-card table counts the cards left in the shoe."),
    ]
