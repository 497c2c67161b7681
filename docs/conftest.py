import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """The manual's samples save files, as a reader would."""
    monkeypatch.chdir(tmp_path)
