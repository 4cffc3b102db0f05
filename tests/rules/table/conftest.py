import pytest

from tests.rules.table.scene import Scene


@pytest.fixture
def scene():
    return Scene()
