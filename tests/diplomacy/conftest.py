import os
import shutil

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """TABLETOP_BROWSER names the one to use. Once it is set, finding none is a failure."""
    from playwright.sync_api import sync_playwright

    named = os.environ.get("TABLETOP_BROWSER")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if path is None:
        assert not named, f"TABLETOP_BROWSER is {named!r}, and there is no such program"
        pytest.skip("no Chromium or Chrome on the PATH; TABLETOP_BROWSER can name one")
    with sync_playwright() as playwright:
        yield (launched := playwright.chromium.launch(executable_path=path, args=FLAGS))
        launched.close()
