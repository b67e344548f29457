"""The side bets and their pay tables, in words."""

from collections import Counter
from collections.abc import Sequence

from blackjack_qt.game.bets import Wager
from blackjack_qt.game.side_bets import PayLine, SideBet, SideResult
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import fixed, percent, profit, whole


def side_bet_name(bet: SideBet) -> str:
    return {SideBet.PERFECT_PAIRS: tr("Perfect Pairs"), SideBet.TWENTY_ONE_PLUS_THREE: "21+3"}[bet]


def side_bet_rule(bet: SideBet) -> str:
    return {
        SideBet.PERFECT_PAIRS: tr("It wins if your first two cards are of the same rank."),
        SideBet.TWENTY_ONE_PLUS_THREE: tr(
            "It wins if your first two cards and the dealer's face-up card make a poker hand."
            " An ace is high or low."
        ),
    }[bet]


def win_name(line: PayLine) -> str:
    return {
        "perfect_pair": tr("Perfect pair"),
        "coloured_pair": tr("Same-colour pair"),
        "mixed_pair": tr("Mixed pair"),
        "suited_three_of_a_kind": tr("Suited three of a kind"),
        "straight_flush": tr("Straight flush"),
        "three_of_a_kind": tr("Three of a kind"),
        "straight": tr("Straight"),
        "flush": tr("Flush"),
    }[line.name]


def pays(line: PayLine) -> str:
    return tr("{won} to {staked}").format(won=line.pays, staked=1)


def wager_text(wager: Wager) -> str:
    """Write a bet, plus its side bets if it has any."""
    return " + ".join(whole(chips) for chips in (wager.bet, wager.side_stakes.chips) if chips)


def side_bet_range(most: int) -> str:
    return tr("Up to {most}, or 0 for none").format(most=whole(most))


def side_bet_note(bet: SideBet, stake: int, most: int, opening_bet: int) -> str:
    """Say what to do with a selected circle, or why it takes no more chips."""
    if stake < most:
        return tr("Tap a chip for {side_bet}, up to {most}.").format(
            side_bet=side_bet_name(bet), most=whole(most)
        )
    if most < opening_bet:
        return tr("No chips are left for a side bet.")
    return tr("A side bet can be as large as the bet.")


def wins_text(wins: Sequence[tuple[str, PayLine, SideResult]]) -> str:
    """Say what side bets have won, after any names. More wins than one spot can have are summed by name."""
    if len(wins) > len(SideBet):
        totals = Counter[str]()
        for name, _, result in wins:
            totals[name] += result.profit
        return " · ".join(f"{name} {profit(won)}" for name, won in totals.items())
    texts = []
    for name, line, result in wins:
        what = win_name(line)
        if len(wins) == 1:
            what = tr("{side_bet} pays {odds}").format(side_bet=side_bet_name(result.bet), odds=pays(line))
        texts.append(" · ".join(filter(None, (name, f"{what} ({profit(result.profit)})"))))
    return ",  ".join(texts)


def chance_text(chance: float) -> str:
    """Write a chance as a share and, on a second line, as one in so many."""
    if not chance:
        return tr("Impossible")
    share = percent(chance, 2 if chance >= 0.001 else 3)
    rounds = whole(round(1 / chance)) if chance <= 0.1 else fixed(1 / chance, 1)
    return share + "\n" + tr("1 in {count}").format(count=rounds)


def cost_text(player_edge: float) -> str:
    text = tr("On average, it costs {chips} chips for every 100 staked.")
    if player_edge > 0:
        text = tr("On average, it earns {chips} chips for every 100 staked.")
    return text.format(chips=fixed(abs(player_edge) * 100, 2))
