"""What a player is told while betting in a match. It rests on everyone's chips, and on nobody's bet."""

from typing import NamedTuple

from blackjack_qt.game.bets import highest_bet
from blackjack_qt.game.money import from_chips, whole_chips
from blackjack_qt.game.rules import Rules
from blackjack_qt.wording.language import tr
from blackjack_qt.wording.numbers import money, percent, whole
from blackjack_qt.wording.rivals import shown_name


class Race(NamedTuple):
    """A player's chips, beside those of the best of the others. Money is in tenths of a chip."""

    chips: int
    other: str
    other_chips: int

    @property
    def lead(self) -> int:
        return self.chips - self.other_chips

    @property
    def standing(self) -> str:
        if self.lead == 0:
            return tr("You are level with {name}.").format(name=shown_name(self.other))
        text = tr("You lead {name} by {gap}.") if self.lead > 0 else tr("{name} leads you by {gap}.")
        return text.format(name=shown_name(self.other), gap=money(abs(self.lead)))


def lead_word(race: Race, rules: Rules) -> str:
    """Say which bet would take or hold the lead, if the best of the others neither wins nor loses."""
    highest = highest_bet(rules, race.chips)
    safe, needed = whole_chips(race.lead - 1), max(rules.min_bet, whole_chips(-race.lead) + 1)
    if race.lead > 0 and safe >= rules.min_bet:
        text, amount = tr("Bet up to {amount} to stay ahead even if you lose, unless they win."), safe
    elif race.lead > 0:
        text, amount = tr("Any loss could cost you the lead."), 0
    elif needed <= highest:
        text, amount = tr("Win a bet of {amount} to pass them, if their chips stay the same."), needed
    else:
        text, amount = tr("One plain win is not enough: you need a bigger one, or for them to lose."), 0
    return f"{race.standing} {text.format(amount=whole(min(amount, highest)))}"


def why_bet(bet: int, chance: float, race: Race, rules: Rules) -> str:
    if bet <= rules.min_bet:
        why = tr("Risking more would not help.")
    elif race.lead > 0:
        why = tr("You two often win together, so keep up.")
    elif from_chips(bet - rules.min_bet) > -race.lead:
        why = tr("You two often win together, so aim well past them.")
    elif from_chips(bet) > -race.lead:
        why = tr("A win could take the lead.")
    else:
        why = tr("A win would narrow the gap.")
    odds = tr("Your chance of winning the match is then about {chance}.").format(chance=percent(chance, 0))
    return f"{race.standing} {why} {odds}"
