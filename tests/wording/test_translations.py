import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from blackjack_qt.assets import RESOURCES
from blackjack_qt.dealing.errors import DealingError, DealingErrorKind
from blackjack_qt.game.refusals import Reason
from blackjack_qt.storage.errors import StorageError, StorageErrorKind
from blackjack_qt.storage.settings import Language
from blackjack_qt.wording import errors, numbers

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The Linguist files as they would be if updated from the source now."""
    folder = shutil.copytree(RESOURCES / "translations", tmp_path_factory.mktemp("ts") / "translations")
    subprocess.run([sys.executable, ROOT / "packaging" / "translate.py", folder], check=True)
    return folder


def messages(folder, language):
    return ElementTree.parse(folder / f"blackjack_{language}.ts").findall(".//message")


@pytest.mark.parametrize("language", ["en", "fr", "ko"])
def test_every_string_is_translated_and_compiled(qapp, extracted, language):
    compiled = QTranslator()
    assert compiled.load(str(RESOURCES / "translations" / f"blackjack_{language}.qm"))
    for message in messages(extracted, language):
        source, translation = message.findtext("source"), message.find("translation")
        forms = [form.text for form in translation.findall("numerusform")] or [translation.text]
        assert all(forms), f"untranslated: {source}"
        assert translation.get("type") is None, f"unfinished: {source}"
        for form in forms:
            assert set(re.findall(r"{\w*}", form)) == set(re.findall(r"{\w*}", source)), source
        count = 1 if message.get("numerus") else -1
        assert compiled.translate("", source, message.findtext("comment"), count) == forms[0]


def test_lupdate_sees_every_call(extracted):
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "blackjack_qt").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    sources = {call.args[0].value for call in calls if getattr(call.func, "id", "") == "tr"}
    assert sources == {message.findtext("source") for message in messages(extracted, "fr")}


def test_every_problem_has_words(english):
    assert set(errors._refusals()) == set(Reason)
    said = [errors.explain(DealingError(kind, "AS")) for kind in DealingErrorKind]
    said += [errors.explain(StorageError(trouble)) for trouble in StorageErrorKind]
    assert len(set(said)) == len(DealingErrorKind) + len(StorageErrorKind)


@pytest.mark.parametrize(
    ("language", "amount"),
    [("en", "−12,345.5 chips"), ("fr", "−12\u202f345,5 jetons"), ("ko", "−12,345.5칩")],
)
def test_numbers_are_local(english, language, amount):
    english.use(Language(language))
    assert numbers.chips(-123_455) == amount
