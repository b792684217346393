import pytest

from tests.table.party.kit import PARTY


@pytest.fixture(autouse=True)
def party_file(write, in_an_empty_folder):
    write("party.toml", PARTY)
