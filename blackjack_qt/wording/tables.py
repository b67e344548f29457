"""Tables and their rules, in words."""

from blackjack_qt.game.money import from_chips
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.game.rules import MOST_CHIPS, Dealer, Payout, Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, profit, shortened, whole
from blackjack_qt.wording.venues import venue_name


def table_name(table: Table) -> str:
    if table.venue:
        return venue_name(table.venue)
    standard = {
        "solo": tr("Solo"),
        "friends": tr("Friends"),
        "casino": tr("Casino"),
        "vegas": tr("Vegas"),
        "double-deck": tr("Double deck"),
        "europe": tr("Europe"),
        "australia": tr("Australia"),
        "party": tr("Party"),
        "practice": tr("Split practice"),
    }
    if table.standard_name is None:
        return table.name
    name = standard[table.standard_name]
    return name if table.name == table.standard_name else tr("{table} (built-in)").format(table=name)


def table_character(standard_name: str) -> str:
    """Say in a plain line what sets a built-in table apart."""
    return {
        "solo": tr("Just you, against a dealer who stops at 16"),
        "friends": tr("Only hit or stand, and the chips never run out"),
        "casino": tr("The classic game, with every move"),
        "vegas": tr("High stakes, and the dealer hits a soft 17"),
        "double-deck": tr("Few cards, so every one counts"),
        "europe": tr("A late dealer blackjack takes doubles and splits too"),
        "australia": tr("A late dealer blackjack takes only your first bet"),
        "party": tr("Five cards win, with side bets.\nIt favours a good player"),
        "practice": tr("Always the same card\nNothing is recorded"),
    }[standard_name]


def seats_and_decks(rules: Rules) -> str:
    players = tr("1 player") if rules.seats == 1 else tr("1 to {most} players").format(most=rules.seats)
    return f"{players} · {decks(rules)}"


def decks(rules: Rules) -> str:
    return tr("%n deck(s)", None, rules.decks)


def ratio(payout: Payout) -> str:
    won, staked = payout.ratio
    return tr("{won} to {staked}").format(won=won, staked=staked)


def payout_rule(rules: Rules) -> str:
    return tr("Blackjack pays {ratio}").format(ratio=ratio(rules.blackjack_pays))


def dealer_rule(dealer: Dealer) -> str:
    return {
        Dealer.STANDS_SOFT_17: tr("Dealer stands on every 17"),
        Dealer.HITS_SOFT_17: tr("Dealer hits a soft 17"),
        Dealer.CHASES_TO_16: tr("Dealer hits below 16 if behind"),
    }[dealer]


def lettering(rules: Rules) -> tuple[str, str]:
    """Return the two lines that are printed on a table's cloth."""
    small_print = [dealer_rule(rules.dealer)]
    if not rules.hole_card:
        small_print.append(tr("No hole card"))
    if rules.original_bets_only and not rules.checks:
        small_print.append(tr("Original bets only"))
    if rules.side_bets and len(small_print) < 3:
        small_print.append(tr("Side bets"))
    if rules.insurance and len(small_print) == 1:  # the arc has room for little more
        small_print.append(tr("Insurance pays 2 to 1"))
    headline = [payout_rule(rules)]
    if rules.charlie:
        headline.append(tr("{count} cards win").format(count=rules.charlie))
    return " · ".join(headline).upper(), "  ·  ".join(small_print)


def bet_range(rules: Rules) -> str:
    return tr("Bets {least} to {most}").format(least=whole(rules.min_bet), most=whole(rules.max_bet))


def limits(rules: Rules) -> str:
    """State a table's limits, leaving out a maximum that is only the game's own ceiling."""
    if rules.max_bet == MOST_CHIPS:
        return tr("Bets from {least}").format(least=whole(rules.min_bet))
    return bet_range(rules)


def starting_purse(rules: Rules) -> str:
    return chips(from_chips(rules.purse or 0))


def balance_text(seated: SeatedPlayer) -> str:
    if seated.purse is None:
        return running_profit(seated.balance)[0]
    return chips(seated.balance)


def running_profit(amount: int) -> tuple[str, ...]:
    """Write the running profit in full, and then ever more briefly."""
    return tr("Profit {amount}").format(amount=profit(amount)), *shortened(amount, signed=True)
