"""Hypothesis strategies for tables and rounds."""

from hypothesis import strategies as st

from blackjack_qt.game.rules import Dealer, Doubling, Payout, Rules, Splitting

any_rules = st.builds(
    Rules,
    decks=st.integers(1, 8),
    dealer=st.sampled_from(Dealer),
    blackjack_pays=st.sampled_from(Payout),
    peek=st.booleans(),
    double=st.sampled_from(Doubling),
    double_after_split=st.booleans(),
    split=st.sampled_from(Splitting),
    max_hands=st.integers(2, 4),
    hit_split_aces=st.booleans(),
    resplit_aces=st.booleans(),
    surrender=st.booleans(),
    insurance=st.booleans(),
    purse=st.none() | st.integers(20, 80),
    charlie=st.sampled_from([None, None, 5, 6, 7]),
    stand_on_21=st.booleans(),
    dealer_always_plays=st.booleans(),
)
any_bets = st.lists(st.integers(5, 20), min_size=1, max_size=8)
