"""Each shoe, with its source and the cards drawn from it."""

from dataclasses import dataclass

from blackjack_qt.game.cards import read_cards, write_cards
from blackjack_qt.game.shoe import Shoe
from blackjack_qt.game.tables import Table
from blackjack_qt.storage.errors import stored_values
from blackjack_qt.storage.schema.models import ShoeRow
from blackjack_qt.storage.transactions import reading, writing


@dataclass(frozen=True)
class SavedShoe:
    id: int
    address: str
    api: str
    remote_id: str | None
    """The server's id is None until the server has been asked for the shoe."""
    left_out: int
    cards: Shoe

    @property
    def untouched(self) -> bool:
        return len(self.cards.gone) == self.left_out


def current_shoe(table: Table) -> SavedShoe | None:
    with reading():
        row = ShoeRow.select().where(ShoeRow.table == table.id).order_by(ShoeRow.id.desc()).first()
    return shoe_of(row) if row else None


def add_shoe(table: Table, address: str, api: str, cards: Shoe) -> SavedShoe:
    """Save a new shoe, which becomes the table's current one."""
    with writing():
        row = ShoeRow.create(
            table=table.id,
            address=address,
            api=api,
            decks=cards.decks,
            left_out=len(cards.gone),
            cards=write_cards(cards.gone),
        )
    return shoe_of(row)


def save_shoe(shoe: SavedShoe) -> None:
    with writing():
        changes = ShoeRow.update(remote_id=shoe.remote_id, cards=write_cards(shoe.cards.gone))
        changes.where(ShoeRow.id == shoe.id).execute()


def shoe_of(row: ShoeRow) -> SavedShoe:
    with stored_values():
        cards = Shoe(row.decks, read_cards(row.cards))
    return SavedShoe(row.id, row.address, row.api, row.remote_id, row.left_out, cards)
