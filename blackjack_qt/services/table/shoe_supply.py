"""A table's shoe in use: when it is replaced, and which cards it may deal."""

from dataclasses import replace

from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.dealing.source import BUILT_IN, CardApi, CardProvider, CardSource
from blackjack_qt.game.cards import Card
from blackjack_qt.game.shoe import Counts, Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.queries import shoes
from blackjack_qt.storage.queries.shoes import SavedShoe


def source_of(shoe: SavedShoe) -> CardSource:
    return CardSource(shoe.address, CardApi(shoe.api))


def add_shoe(table: Table, source: CardSource, cards: Shoe) -> SavedShoe:
    return shoes.add_shoe(table, source.address, source.api, cards)


def shoe_for_next_round(table: Table, source: CardSource) -> SavedShoe:
    if table.policy.fixed_shoe and source.api is not CardApi.MAIN:
        source = BUILT_IN  # only the main protocol has a practice shoe
    return _lasting_shoe_from(table, source) or add_shoe(table, source, Shoe(table.rules.decks))


def counts_for_next_round(table: Table, source: CardSource) -> Counts | None:
    """Return the cards that the next round will be dealt from, or None if it gets a new shoe."""
    shoe = _lasting_shoe_from(table, source)
    return shoe.cards.undealt if shoe else None


def cards_for_next_round(table: Table, source: CardSource) -> Shoe:
    shoe = _lasting_shoe_from(table, source)
    return shoe.cards if shoe else Shoe(table.rules.decks)


def lasting_shoe(table: Table) -> SavedShoe | None:
    """Return the table's shoe, unless it is due for a shuffle or has the wrong number of decks."""
    shoe, rules = shoes.current_shoe(table), table.rules
    if shoe and shoe.cards.decks == rules.decks and shoe.cards.until_shuffle(rules.penetration):
        return shoe
    return None


def _lasting_shoe_from(table: Table, source: CardSource) -> SavedShoe | None:
    shoe = lasting_shoe(table)
    return shoe if shoe and source_of(shoe) == source else None


def opened(shoe: SavedShoe, cards: CardProvider, table: Table) -> SavedShoe:
    """Ask the server for the shoe as its first card is needed, so that a failure leaves a round to retry."""
    if table.policy.fixed_shoe:
        return replace(shoe, remote_id=table.policy.fixed_shoe)
    if shoe.remote_id is None:
        shoe = replace(shoe, remote_id=cards.new_shoe(source_of(shoe), shoe.cards.decks, shoe.cards.gone))
        shoes.save_shoe(shoe)
    return shoe


def draw(shoe: SavedShoe, cards: CardProvider, table: Table) -> Card:
    assert shoe.remote_id is not None
    if len(shoe.cards.gone) == shoe.cards.size:
        raise DealingError(DealingErrorKind.SHOE_EMPTY)
    card = cards.draw(source_of(shoe), shoe.remote_id)
    if table.policy.counts_cards and not shoe.cards.holds(card):
        raise DealingError(DealingErrorKind.IMPOSSIBLE_CARD, card.code)
    return card
