import pytest
from click.testing import CliRunner
from hypothesis import settings

from tabletop_rules.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *args, **kwargs: CliRunner().invoke(
        main, list(map(str, args)), catch_exceptions=False, **kwargs
    )
