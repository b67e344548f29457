"""Tables and their rules, in words."""

from blackjack_qt.game.money import from_chips
from blackjack_qt.game.moves import Move, table_moves
from blackjack_qt.game.profiles import SeatedPlayer
from blackjack_qt.game.rules import MOST_CHIPS, Dealer, Payout, Rules
from blackjack_qt.game.tables import SPLIT_PRACTICE, Table
from blackjack_qt.wording.game import move_name
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import chips, profit, shortened, whole


def table_name(table: Table) -> str:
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


def table_summary(table: Table) -> str:
    """Describe a table in two short lines, for choosing between tables."""
    rules = table.rules
    if table.policy == SPLIT_PRACTICE:
        return tr("Always the same card\nNothing is recorded")
    players = tr("1 player") if rules.seats == 1 else tr("1 to {most} players").format(most=rules.seats)
    special = [move for move in table_moves(rules) if move not in (Move.HIT, Move.STAND, Move.DECLINE)]
    extras = [move_name(move) for move in special]
    if len(extras) < 2:
        extras.append(payout_rule(rules))
    return f"{players} · {decks(rules)}\n{' · '.join(extras)}"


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
    if rules.insurance and len(small_print) == 1:  # the arc has room for little more
        small_print.append(tr("Insurance pays 2 to 1"))
    return payout_rule(rules).upper(), "  ·  ".join(small_print)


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
