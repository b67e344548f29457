import json

import pytest

from blackjack_qt.storage import files
from blackjack_qt.storage.settings import Language, Pace, Settings, load_settings, save_settings


def test_settings_are_saved_one_by_one(tmp_path):
    save_settings(tmp_path, {"pace": Pace.SLOW})
    save_settings(tmp_path, {"sound": False})
    assert load_settings(tmp_path) == Settings(pace=Pace.SLOW, sound=False)


@pytest.mark.parametrize(
    "content",
    [b"", b'{"pace": "sl', b"\xff\xfe\x00", b"\0" * 99, b"[]", b"null", b"[" * 100_000],
    ids=["empty", "cut short", "not text", "zeros", "list", "null", "nested"],
)
def test_a_damaged_file_gives_the_defaults_and_is_never_saved_over(tmp_path, content):
    (tmp_path / files.SETTINGS).write_bytes(content)
    assert load_settings(tmp_path) == Settings()
    save_settings(tmp_path, {"sound": False})
    assert load_settings(tmp_path) == Settings(sound=False)
    assert [aside.read_bytes() for aside in tmp_path.glob("settings-unreadable-*")] == [content]


def test_a_damaged_setting_does_not_take_the_others_with_it(tmp_path):
    stored = {"pace": "warp", "sound": "no", "show_odds": 0, "card_server": None, "language": "ko"}
    (tmp_path / files.SETTINGS).write_text(json.dumps(stored))
    assert load_settings(tmp_path) == Settings(language=Language.KOREAN)


def test_a_later_version_s_settings_are_kept(tmp_path):
    (tmp_path / files.SETTINGS).write_text('{"felt": "blue"}')
    save_settings(tmp_path, {"sound": False})
    assert json.loads((tmp_path / files.SETTINGS).read_text()) == {"felt": "blue", "sound": False}
