from tests.kills import Killer


def test_a_killed_game_loses_nothing_and_resumes(tmp_path):
    killer = Killer(tmp_path / "data", seed=1)
    for _ in range(5):
        killer.kill_once()
    assert killer.tally["shown"] > 0
    assert killer.books.with_side_bets
