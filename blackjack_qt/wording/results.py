"""How a round ended: a headline, and one line that says why."""

from collections.abc import Sequence

from blackjack_qt.game.dealer import CHASES_TO
from blackjack_qt.game.hands import BEST_TOTAL, Hand, Total, is_blackjack, total_of
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Dealer
from blackjack_qt.game.scenes import Scene
from blackjack_qt.game.settlement import Outcome, Result
from blackjack_qt.wording.game import outcome_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.matches import names_of
from blackjack_qt.wording.numbers import chips, money, profit, shortened
from blackjack_qt.wording.tables import ratio


def headline(scene: Scene, result: Result, ends_match: bool) -> str:
    """Return the headline of a round that had a single seat."""
    outcomes, won = [hand.outcome for hand in result.hands], result.profit(0)
    if outcomes == [Outcome.BLACKJACK] and won > 0:
        return tr("Blackjack!")
    if won > 0 and outcomes == [Outcome.WIN] and scene.hands[0].is_charlie(scene.rules):
        return charlie_cheer(scene.hands[0])
    if won == 0:
        return outcome_name(Outcome.PUSH) if set(outcomes) == {Outcome.PUSH} else tr("All square")
    if len(outcomes) > 1 or any((*result.insurance, *result.side_bets)):  # the outcome is not the whole story
        return (tr("You win {amount}") if won > 0 else tr("You lose {amount}")).format(amount=money(abs(won)))
    if outcomes in ([Outcome.BUST], [Outcome.SURRENDER]):
        return outcome_name(outcomes[0])
    win = tr("You win the hand") if ends_match else tr("You win")
    return win if won > 0 else tr("Dealer wins")


def charlie_cheer(hand: Hand) -> str:
    cheers = {5: tr("Five-card Charlie!"), 6: tr("Six-card Charlie!"), 7: tr("Seven-card Charlie!")}
    return cheers[len(hand.cards)]


def winners_headline(winners: Sequence[Player], ends_match: bool) -> str:
    """Name a round's winners, so that nobody takes those of a match's last round for the match's."""
    names, text = names_of(winners), tr("{name} wins") if len(winners) == 1 else tr("{names} win")
    if ends_match:
        text = tr("{name} wins the hand") if len(winners) == 1 else tr("{names} win the hand")
    return text.format(name=names, names=names)


def why_alone(scene: Scene, result: Result) -> str:
    """Say why a single seat won or lost, and what part of that its side bets were."""
    if not any(scene.side_results):
        return why(scene, result)
    side_bets = tr("Side bets {amount}").format(amount=profit(result.side_bets[0]))
    return f"{why(scene, result)} · {side_bets}"


def why(scene: Scene, result: Result) -> str:
    cards = [card for card in scene.dealer if card]
    dealer = total_of(cards)
    if is_blackjack(cards):
        return _against_blackjack(scene, result)
    if any(hand.is_charlie(scene.rules) for hand in scene.hands):
        return tr("{count} cards without busting win at once").format(count=scene.rules.charlie)
    if len(scene.hands) == 1:
        return _one_hand(scene, result.hands[0].outcome, dealer)
    if not any(hand.live for hand in scene.hands):
        return tr("No hand was left for the dealer to beat")
    if len(scene.seats) == 1 and not dealer.bust:
        profits = [hand.profit for hand in result.hands]
        won, lost = sum(each > 0 for each in profits), sum(each < 0 for each in profits)
        mixed = tr("Against the dealer's {total}: {won} won, {lost} lost")
        return mixed.format(total=dealer.points, won=won, lost=lost) if won and lost else dealer_ending(scene)
    return _what_wins(dealer)


def _what_wins(dealer: Total) -> str:
    if dealer.bust:
        return tr("The dealer busts with {total}: every hand still standing wins").format(total=dealer.points)
    if dealer.points == BEST_TOTAL:
        return tr("Only a blackjack beats the dealer's 21")
    if dealer.points + 1 == BEST_TOTAL:
        return tr("Only 21 beats the dealer")
    return tr("It takes {total} or more to beat the dealer").format(total=dealer.points + 1)


def dealer_ending(scene: Scene) -> str:
    cards = [card for card in scene.dealer if card]
    if is_blackjack(cards):
        return tr("Dealer blackjack")
    if total_of(cards).bust:
        return tr("Dealer busts")
    return tr("Dealer has {total}").format(total=total_of(cards).points)


def dealer_profit(amount: int) -> tuple[str, ...]:
    """Write the house's profit over all seats, ever more briefly, so that it looks like no hand's total.

    >>> [dealer_profit(tenths)[0] for tenths in (350, -10, 0)]
    ['House +35 chips', 'House \u22121 chip', 'House breaks even']
    """
    house, figures = tr("House {profit}"), shortened(amount, signed=True)
    in_full = house.format(profit=chips(amount, signed=True)) if amount else tr("House breaks even")
    return in_full, *(house.format(profit=each) for each in figures), *figures


def _against_blackjack(scene: Scene, result: Result) -> str:
    if any(result.insurance):
        return tr("The dealer has a blackjack, and insurance pays 2 to 1")
    if scene.rules.original_bets_only and any(hand.doubled or hand.from_split for hand in scene.hands):
        return tr("Blackjack takes only the original bet: doubles and splits are returned")
    if any(hand.surrendered for hand in scene.hands):
        early = tr("An early surrender keeps half the bet, even against a blackjack")
        late = tr("The dealer's blackjack takes the whole bet, even after a surrender")
        return early if scene.rules.early_surrender else late
    if any(hand.is_charlie(scene.rules) for hand in scene.hands):
        return tr("Only the dealer's blackjack beats a Charlie")
    if all(hand.blackjack for hand in scene.hands):
        return tr("Blackjack against blackjack")
    return tr("The dealer's blackjack beats any other hand")


def _one_hand(scene: Scene, outcome: Outcome, dealer: Total) -> str:
    stopped_early = scene.rules.dealer is Dealer.CHASES_TO_16 and dealer.points < CHASES_TO
    texts = {
        Outcome.BLACKJACK: tr("Pays {ratio}").format(ratio=ratio(scene.rules.blackjack_pays)),
        Outcome.BUST: tr("{mine} is over 21"),
        Outcome.SURRENDER: tr("You keep half your bet"),
        Outcome.WIN: tr("The dealer busts with {theirs}") if dealer.bust else tr("{mine} beats {theirs}"),
        Outcome.PUSH: tr("{mine} each: you keep your bet"),
        Outcome.LOSE: tr("The dealer stops on {theirs}: already ahead")
        if stopped_early
        else tr("The dealer's {theirs} beats {mine}"),
    }
    return texts[outcome].format(mine=scene.hands[0].total.points, theirs=dealer.points)
