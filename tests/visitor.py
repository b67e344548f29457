"""Plays a visit to a venue behind the window's back, to reach its ending quickly."""

from random import Random

from blackjack_qt.game.venues import VENUES, Star
from blackjack_qt.services.table import career, lobby
from blackjack_qt.services.table.computers import computer_move
from blackjack_qt.storage.queries.matches import match_at
from blackjack_qt.storage.schema.models import StarRow
from blackjack_qt.storage.transactions import writing
from tests.hosts import begin, play
from tests.services.test_nights import Shuffler, varied


def finish_visit(tablet, venue, scripts=()):
    """Give the first person a star at each earlier venue, and play these rounds, or else by the chart."""
    player = tablet.game.lobby.people[0]

    def visit(_table):
        if venue.number > 1:
            first = match_at(career.play(player, VENUES[0]).table)
            with writing():
                for number in range(1, venue.number):
                    row = StarRow.insert(player=player.id, venue=number, star=Star.WIN, match=first.id)
                    row.on_conflict_ignore().execute()
        table, cards = career.play(player, venue, afresh=True).table, Shuffler(Random(1))
        for number, script in enumerate(scripts):
            table = match_at(table).table
            play(table, varied(script, number), table.rules.min_bet)
        while not (night := match_at(table)).is_over:
            live = begin(night.table, cards, night.table.rules.min_bet)
            list(live.advance())
            while not live.is_over:
                list(live.play(computer_move(live.now().scene)))
        return lobby.look(table)

    tablet.game.lobby.change(visit, tablet.game.session.place_bets)
    tablet.settle()
