"""A table's indices and effects of removal are read from disk, or worked out in short steps and kept."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from blackjack_qt.counting.method import CountSettings, IndexChoices
from blackjack_qt.counting.plays import Indices, Progress
from blackjack_qt.counting.systems import CountingSystem, Rounding
from blackjack_qt.game.cards import VALUES
from blackjack_qt.game.profiles import Player
from blackjack_qt.game.rules import Rules
from blackjack_qt.game.tables import Table
from blackjack_qt.storage import cache
from blackjack_qt.storage.queries.methods import IndexSetKey, read_choices


def table_indices(
    data_dir: Path, rules: Rules, system: CountingSystem, rounding: Rounding
) -> Iterator[Progress]:
    """Yield the indices found so far. The last step has them all, and a share of 1."""
    if (kept := cache.read_indices(data_dir, rules, system, rounding)) is not None:
        yield Progress(kept, 1)
        return
    from blackjack_qt.counting.indices import deriving_indices

    for progress in deriving_indices(rules, system, rounding):
        if progress.share == 1:
            cache.write_indices(data_dir, rules, system, rounding, progress.indices)
        yield progress


def table_effects(data_dir: Path, rules: Rules) -> Iterator[Sequence[float]]:
    """Yield the effects of removal found so far, ace first. The last step has one for each card value."""
    if kept := cache.read_effects(data_dir, rules):
        yield kept
        return
    from blackjack_qt.counting.removal import effects_of_removal

    found = []
    for effect in effects_of_removal(rules):
        found.append(effect)
        yield tuple(found)
    cache.write_effects(data_dir, rules, found)


def table_key_count(
    rules: Rules, system: CountingSystem, rounding: Rounding, effects: Sequence[float]
) -> int | None:
    """Return the count at which the player's edge begins, or None if it never does."""
    from blackjack_qt.advice.chart import chart
    from blackjack_qt.counting.removal import Edge, key_count

    return key_count(rules, system, rounding, Edge.of(rules, system, chart(rules).player_edge, effects))


def finding_key_count(data_dir: Path, rules: Rules, settings: CountSettings) -> Iterator[int | None]:
    """Work out the key count, yielding None wherever that can be cancelled."""
    for effects in table_effects(data_dir, rules):
        yield table_key_count(rules, *settings, effects) if len(effects) == len(VALUES) else None


def learnt_indices(
    all_indices: Indices, player: Player | None, table: Table, system: CountingSystem
) -> Indices:
    """Read from the database which plays a player learns, and return them with their book's indices."""
    choices = read_choices(index_set_key(player, table, system)) if player else IndexChoices()
    return choices.learnt(all_indices)


def index_set_key(player: Player, table: Table, system: CountingSystem) -> IndexSetKey:
    """Name a player's set of indices. A match uses those of the table that lent its rules."""
    return IndexSetKey(player.id, table.records_id, system)


def system_correlations(
    systems: Sequence[CountingSystem], effects: Sequence[float]
) -> dict[CountingSystem, tuple[float, float]]:
    """Return each system's betting and insurance correlations."""
    from blackjack_qt.counting.removal import correlations

    return {system: correlations(system, effects) for system in systems}


class Derivation:
    """Iterating over a derivation runs `table_indices`, carrying on from where it last stopped."""

    def __init__(self, data_dir: Path, rules: Rules, system: CountingSystem, rounding: Rounding) -> None:
        self.key = rules, system, rounding
        self._steps = table_indices(data_dir, rules, system, rounding)
        self._latest = Progress(Indices(), 0)

    def __iter__(self) -> Iterator[Progress]:
        yield self._latest
        for progress in self._steps:
            self._latest = progress
            yield progress
