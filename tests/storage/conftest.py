import pytest

from storage.database import open_database
from storage.store import Store


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(path := tmp_path / "dw2bot.db"))
    return path


@pytest.fixture
async def store(path):
    yield (store := Store(await open_database(path)))
    await store.close()
