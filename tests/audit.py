"""Audits a database with plain sqlite3 and the game engine, so that it shares no mistake with storage/."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from itertools import pairwise

from blackjack_qt.game.bets import read_side_stakes
from blackjack_qt.game.cards import Card, read_cards, write_cards
from blackjack_qt.game.custom import customise
from blackjack_qt.game.hands import total_of
from blackjack_qt.game.moves import Move
from blackjack_qt.game.refusals import RefusalError
from blackjack_qt.game.round import IllegalInputError, Round, Seat
from blackjack_qt.game.rules import CASINO
from blackjack_qt.game.scenes import scene_of, scenes_between
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.storage.files import DATABASE


@dataclass(frozen=True)
class Books:
    rounds: dict[int, list[tuple[Round, Shoe | None]]]
    """Each round as it opened and after each input, with its shoe at that moment."""
    balances: dict[tuple[str, str], int]
    """By table and player, in tenths of a chip. A game night's table goes by its id, as it shares a name."""

    @property
    def unfinished(self):
        return next((number for number, states in self.rounds.items() if not states[-1][0].result), None)

    @property
    def finished(self):
        return len(self.rounds) - (self.unfinished is not None)

    @property
    def with_side_bets(self):
        return sum(any(seat.side_stakes for seat in states[0][0].seats) for states in self.rounds.values())

    def scenes(self, number):
        """All that the players can have seen of a round, in order."""
        states = self.rounds[number]
        scenes = [scene_of(*states[0])]
        for (before, _), (after, shoe) in pairwise(states):
            scenes += scenes_between(before, after, shoe)
        return scenes


def shows_erasing(data_dir):
    return any(data_dir.glob("backups/*before-deleting*"))


def audit(data_dir, erased=False):
    """Raises AssertionError at the first thing that does not add up."""
    with closing(sqlite3.connect(data_dir / DATABASE)) as database:
        database.row_factory = sqlite3.Row
        database.execute("BEGIN")
        return Auditor(database, erased or shows_erasing(data_dir)).books()


def require(condition, complaint):
    if not condition:
        raise AssertionError(complaint)


def rules_of(row):
    return customise(CASINO, json.loads(row["rules"]))


class Auditor:
    def __init__(self, database, erased):
        self.database = database
        self.tables = {row["id"]: row for row in self.rows("SELECT * FROM tables")}
        self.shoes = {row["id"]: row for row in self.rows("SELECT * FROM shoes")}
        self.gone = {number: read_cards(row["cards"]) for number, row in self.shoes.items()}
        self.erased = erased
        players = self.rows("SELECT * FROM players")
        self.computers = {row["id"] for row in players if dict(row).get("kind") == "computer"}

    def rows(self, query, *values):
        return self.database.execute(query, values).fetchall()

    def books(self):
        require(self.rows("PRAGMA integrity_check")[0][0] == "ok", "the file is damaged")
        require(not self.rows("PRAGMA foreign_key_check"), "a reference is broken")
        rounds = self.rows("SELECT * FROM rounds ORDER BY id")
        require(all(row["played_at"] for row in rounds[:-1]), "an older round is unfinished")
        self.check_shoes()
        return Books({row["id"]: self.checked_round(row) for row in rounds}, self.checked_purses())

    def check_shoes(self):
        dealt = {number: [] for number in self.shoes}
        for row in self.rows("SELECT * FROM inputs WHERE card IS NOT NULL ORDER BY round_id, number"):
            dealt[row["shoe_id"]].append(row)
        for number, shoe in self.shoes.items():
            if self.tables[shoe["table_id"]]["practice"]:
                continue
            drawn = list(enumerate(shoe["cards"].split(), start=1))[shoe["left_out"] :]
            inputs = [(row["shoe_gone"], row["card"]) for row in dealt[number]]
            matches = set(inputs) <= set(drawn) if self.erased else inputs == drawn
            require(matches, f"shoe {number} does not match the inputs")
            copies = max(Counter(self.gone[number]).values(), default=0)
            require(copies <= shoe["decks"], f"shoe {number} dealt an impossible card")

    def checked_round(self, row):
        seats = self.rows("SELECT * FROM seats WHERE round_id = ? ORDER BY seat", row["id"])
        try:
            states = self.replay(row, seats)
        except (IllegalInputError, RefusalError) as error:
            raise AssertionError(f"round {row['id']} does not replay") from error
        end = states[-1][0]
        require(bool(end.result) == bool(row["played_at"]), f"round {row['id']} is half settled")
        require(self.stored(row, seats) == result_of(end), f"round {row['id']} has another result")
        side_bets = tuple(dict(seat).get("side_profit", 0) for seat in seats)
        require(not end.result or side_bets == end.result.side_bets, f"round {row['id']} has other side bets")
        self.check_scores(row, seats)
        return states

    def check_scores(self, row, seats):
        scores = self.rows("SELECT player_id, profit FROM scores WHERE round_id = ?", row["id"])
        paid = Counter()
        for seat in seats:
            if seat["player_id"] not in (None, *self.computers) and row["played_at"]:
                paid[seat["player_id"]] += seat["profit"]
        graded = self.rows("SELECT player_id FROM decisions WHERE round_id = ?", row["id"])
        require(not self.computers & {each[0] for each in graded}, "a computer player was graded")
        require(dict(map(tuple, scores)) == dict(paid), f"round {row['id']} is scored differently")

    def replay(self, row, seats):
        spots = [dict(seat).get("spot", 1) for seat in seats]
        for earlier, seat in pairwise(seats):
            shares = (earlier["player_id"], earlier["purse"]) == (seat["player_id"], seat["purse"])
            require(shares or spots[seat["seat"]] == 1, f"a spot of round {row['id']} has another purse")
        stakes = [read_side_stakes(dict(seat).get("side_stakes", "")) for seat in seats]
        placed = [
            Seat("", seat["bet"], seat["purse"], *rest)
            for seat, *rest in zip(seats, spots, stakes, strict=True)
        ]
        opening = Round.open(rules_of(row), placed)
        states = [(opening, self.shoe_at(row))]
        inputs = self.rows("SELECT * FROM inputs WHERE round_id = ? ORDER BY number", row["id"])
        for number, step in enumerate(inputs):
            require(step["number"] == number, f"round {row['id']} does not replay: an input is missing")
            given = Card.from_code(step["card"]) if step["card"] else Move(step["move"])
            states.append((states[-1][0].apply(given), self.shoe_at(step)))
        return states

    def shoe_at(self, row):
        shoe = self.shoes[row["shoe_id"]]
        if self.tables[shoe["table_id"]]["practice"]:
            return None
        return Shoe(shoe["decks"], self.gone[shoe["id"]][: row["shoe_gone"]])

    def stored(self, row, seats):
        hands = self.rows(
            "SELECT seat, cards, total, bet, outcome, profit FROM hands"
            " WHERE round_id = ? ORDER BY seat, number",
            row["id"],
        )
        paid = [(seat["insurance"], seat["profit"]) for seat in seats]
        return [tuple(hand) for hand in hands], paid, row["dealer_cards"], row["dealer_total"]

    def checked_purses(self):
        purses = self.rows("""
            SELECT table_id, player_id, name, balance,
                (SELECT coalesce(sum(amount), 0) FROM fundings AS f
                    WHERE f.player_id = p.player_id AND f.table_id = p.table_id) AS funded,
                (SELECT coalesce(sum(profit), 0) FROM seats AS s JOIN rounds AS r ON r.id = s.round_id
                    WHERE s.player_id = p.player_id AND r.table_id = p.table_id) AS won
            FROM purses AS p JOIN players ON players.id = p.player_id""")
        for purse in purses:
            table, whose = self.tables[purse["table_id"]], f"{purse['name']}'s purse"
            require(purse["balance"] >= 0 or rules_of(table).purse is None, f"{whose} is negative")
            adds_up = purse["balance"] == purse["funded"] + purse["won"]
            lost_rounds = self.erased and purse["player_id"] in self.computers  # they went with a person
            require(
                adds_up or table["practice"] or lost_rounds, f"{whose} is not its fundings plus its profits"
            )
        people = [row for row in purses if row["player_id"] not in self.computers]
        names = {
            number: number if dict(row).get("origin") else row["name"] for number, row in self.tables.items()
        }
        return {(names[row["table_id"]], row["name"]): row["balance"] for row in people}


def result_of(end):
    if not end.result:
        return [], [(None, None)] * len(end.seats), None, None
    hands = [
        (hand.seat, write_cards(hand.cards), hand.total.points, hand.bet, settled.outcome, settled.profit)
        for hand, settled in zip(end.hands, end.result.hands, strict=True)
    ]
    paid = [(insurance, end.result.profit(seat)) for seat, insurance in enumerate(end.result.insurance)]
    return hands, paid, write_cards(end.dealer), total_of(end.dealer).points
