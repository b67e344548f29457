import pytest

from tests.audit import audit


@pytest.fixture(autouse=True)
def balanced_books(data_dir):
    """Whatever a test of play does, the database must pass its audit afterwards."""
    yield
    audit(data_dir)
