"""What the `simulate` command prints."""

from dataclasses import dataclass
from functools import cached_property

from blackjack_qt.cli.counted_game import CountedGame, signed
from blackjack_qt.cli.typed_ramp import write_ramp
from blackjack_qt.counting.ramps import Forecast, Ramp, Results, forecast, write_bet
from blackjack_qt.counting.risk import lifetime_risk
from blackjack_qt.game.cards import ACE

COUNT_ROW = "{:>10}{:>11}{:>9}{:>7}{:>9}"
RARE = 0.001
"""The text leaves out the true counts that have a smaller share of the rounds."""
FEWEST_ROUNDS, SURE_ERRORS = 1000, 2
"""A verdict needs so many rounds, and a result so many standard errors from 0."""
HOPELESS = 0.01
"""A game in which a smaller share of the rounds favours the player cannot be beaten."""


@dataclass(frozen=True)
class SimulationReport:
    game: CountedGame
    ramp: Ramp
    indices: int
    others: int
    seed: int
    bankroll: float | None
    rounds_asked: int
    results: Results

    @cached_property
    def figures(self) -> Forecast:
        return forecast(self.results, self.ramp)

    @property
    def is_interrupted(self) -> bool:
        return self.figures.rounds < self.rounds_asked

    @property
    def risk(self) -> float | None:
        return lifetime_risk(self.figures, self.bankroll) if self.bankroll else None

    @property
    def verdict(self) -> str:
        figures = self.figures
        if figures.rounds >= FEWEST_ROUNDS and not figures.average_bet:
            return "No round was played: the count never reached a bet of this ramp."
        if figures.rounds < FEWEST_ROUNDS or abs(figures.mean) <= SURE_ERRORS * figures.standard_error:
            return "Too few rounds to tell whether this ramp wins or loses: raise --rounds."
        if figures.mean > 0:
            return "This ramp wins in the long run. It is an estimate for perfect play: most players lose."
        if sum(each.rounds for each in self.results if each.edge > 0) < HOPELESS * figures.rounds:
            return "This game cannot be beaten: the count hardly ever favours the player, if at all."
        return "This game cannot be beaten with this ramp: it loses in the long run."

    def as_json(self) -> dict[str, object]:
        figures = self.figures
        return self.game.as_json() | {
            "ramp": [
                {"true_count": count, "bet": bet} | ({"hands": hands} if hands > 1 else {})
                for count, bet, hands in self.ramp.each_step
            ],
            "leave_at": self.ramp.leave_at,
            "indices": self.indices,
            "others": self.others,
            "seed": self.seed,
            "bankroll": self.bankroll,
            "rounds": figures.rounds,
            "interrupted": self.is_interrupted,
            "win_per_100": 100 * figures.mean,
            "standard_error": 100 * figures.standard_error,
            "sd_per_round": figures.deviation,
            "average_bet": figures.average_bet,
            "score": figures.score,
            "n0": figures.n0,
            "risk_of_ruin": self.risk,
            "verdict": self.verdict,
            "by_count": [
                {
                    "true_count": each.true_count,
                    "frequency": each.rounds / figures.rounds,
                    "edge": each.edge,
                    "sd": each.deviation,
                }
                for each in self.results
            ],
        }

    def as_text(self) -> str:
        ramp = write_ramp(self.ramp)
        if self.ramp.leave_at is not None:
            ramp += f", leaving at {self.ramp.leave_at} or lower"
        play = f"Ramp: {ramp}. Indices: {self.indices or 'none'}. Other players: {self.others}."
        heading = [self.game.heading, f"{play} Seed: {self.seed}."]
        if not self.game.system.tags[ACE - 1]:
            heading.append(f"{self.game.system.title} is priced with no ace side count.")
        paragraphs = heading, self._count_lines(), self._figure_lines(), [self.verdict]
        return "\n\n".join(map("\n".join, paragraphs))

    def _count_lines(self) -> list[str]:
        count_name = "True count" if self.game.system.is_balanced else "Running"
        lines = [COUNT_ROW.format(count_name, "Frequency", "Edge", "SD", "Bet")]
        for each in self.results:
            if (share := each.rounds / self.figures.rounds) >= RARE:
                bet = write_bet(self.ramp.bet(each.true_count), self.ramp.hands_at(each.true_count))
                figures = f"{share:.2%}", f"{each.edge:+.2%}", f"{each.deviation:.2f}", bet
                lines.append(COUNT_ROW.format(signed(each.true_count), *figures))
        return lines

    def _figure_lines(self) -> list[str]:
        figures = self.figures
        stopped = f" (stopped, of {self.rounds_asked:,})" if self.is_interrupted else ""
        error = f"standard error {100 * figures.standard_error:,.3f}"
        rows = {
            "Rounds": f"{figures.rounds:,}{stopped}",
            "Win per 100 rounds": f"{100 * figures.mean:+,.3f} units, {error}",
            "SD per round": f"{figures.deviation:,.3f} units",
            "Average bet": f"{figures.average_bet:,.3f} units",
            "SCORE": f"{figures.score:,.1f}" if figures.score else "none",
            "N0": f"{figures.n0:,.0f} rounds" if figures.n0 else "none",
        }
        if self.risk is not None:
            rows["Risk of ruin"] = f"{self.risk:.1%} in a lifetime, with {self.bankroll:,.13g} units"
        return [f"{name:<20}{value}" for name, value in rows.items()]
