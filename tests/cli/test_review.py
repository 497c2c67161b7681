import json
from pathlib import Path

import pytest
from helpers import near_victory

from tabletop_rules import diplomacy as dip


@pytest.fixture
def review(run):
    """France missed a forced win."""
    dip.Game(near_victory(FRANCE="A BUR, A RUH", GERMANY="A MUN")).play({}).save("game.json")
    return lambda *arguments: run("review", "--effort", 500, *arguments)


@pytest.mark.parametrize(
    ("lang", "headline", "unit"),
    [("en", "France missed a forced solo", "Army in "), ("ja", "フランスが確実な単独勝利を逃した", "の陸軍")],
)
def test_the_moments_are_printed_and_written(review, lang, headline, unit):
    printed = review("page.html", "--game", "game.json", "--lang", lang).stdout
    for text in (printed, Path("page.html").read_text("utf-8")):
        assert headline in text
        assert unit in text


def test_json_has_every_row(review):
    france, germany = json.loads(review("page.html", "--game", "game.json", "--json").stdout)
    assert (france["phase"], france["proof"], france["moment"]) == ("F1910M", "missed solo", True)
    assert germany["played"] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["page.html"], "--game"),
        (["game.json", "--game", "game.json"], ".html"),
        (["none/page.html", "--game", "game.json"], "folder"),
    ],
)
def test_bad_input_is_refused(review, arguments, message):
    result = review(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
