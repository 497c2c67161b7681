import gzip
import json
from pathlib import Path

import pytest
from helpers import texts

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

HOMES = {center.title(): power.title() for power, own in dip.start().centers.items() for center in own}


def order(kind, result="SUCCEEDS", origin=None, **fields):
    return {"type": kind, "result": result, "from": origin, **fields}


def move(to, result="SUCCEEDS", **fields):
    return order("MOVE", result, to=to, **fields)


def seasons():
    """Italy takes Trieste, whose fleet retreats. Russia takes Sweden, and orders one build too many."""
    spring = {
        "Italy": {"Ven": move("Tyr"), "Rom": move("Ven"), "Nap": order("CONVOY", "FAILS", "Nap", to="Nap")},
        "Russia": {"Stp": move("BOT"), "Mos": order("SUPPORT", "FAILS", "Stp", to_coast="sc")},
        "France": {"Bre": move("MAO"), "Par": move("Mun", "FAILS")},
    }
    fall = {
        "Italy": {"Ven": move("Tri"), "Tyr": order("SUPPORT", origin="Ven", to="Tri")},
        "Austria": {"Tri": order("HOLD", "FAILS", retreat=move("Alb"))},
        "Russia": {"BOT": move("Swe"), "War": move("Ukr")},
        "France": {"MAO": move("Spa", to_coast="nc")},
    }
    winter = {
        "Russia": {
            "War": order("BUILD", "FAILS", unit_type="A"),
            "Stp": order("BUILD", unit_type="F", coast="nc"),
        },
        "Austria": {"Vie": order("DISBAND", "FAILS"), "Alb": order("DISBAND")},
    }
    taken = HOMES | {"Tri": "Italy", "Swe": "Russia", "Spa": "France"}
    return {
        "1901_spring": {"orders": spring, "territories": HOMES, "sc": "GAME OVER!"},
        "1901_fall": {"orders": fall, "territories": HOMES},
        "1901_winter": {"orders": winter, "territories": taken},
    }


def write(folder, game, name="Game4"):
    folder.mkdir(exist_ok=True)
    for season, data in game.items():
        (folder / f"{name}_{season}.json").write_text(json.dumps(data))
    return folder


def page(season, units, data):
    values = {"orders": data["orders"], "territories": data["territories"], "unitsByPlayer": units}
    script = "".join(f"var {name} = {json.dumps(value)};\n" for name, value in values.items())
    return f"""<!DOCTYPE html><meta property="og:title" content="Tea &amp; Cake (Winter 1909)">
        <a id="history_current_season" href="#"> <b>{season}</b> </a><script>{script}</script>"""


def test_a_year_is_played_from_the_opening_position(tmp_path):
    game = dip.Game.load(write(tmp_path, seasons()))
    assert (game.id, game.discrepancies, game.ending) == ("Game4", (), None)
    assert [str(state.phase) for state in game.states] == ["S1901M", "F1901M", "F1901R", "W1901A", "S1902M"]
    assert texts(game.state.units["RUSSIA"]) == ["A MOS", "A UKR", "F SEV", "F STP/NC", "F SWE"]
    assert texts(game.state.units["AUSTRIA"]) == ["A BUD", "A VIE"]
    assert texts(game.resolutions[0].orders["ITALY"]) == ["A ROM - VEN", "A VEN - TYR"]
    assert texts(game.resolutions[0].orders["RUSSIA"]) == ["A MOS S F STP/SC", "F STP/SC - BOT"]


def test_a_last_winter_without_orders_is_not_played(tmp_path):
    game = seasons()
    game["1901_winter"]["orders"] = {}
    state = dip.Game.load(write(tmp_path, game)).state
    assert (str(state.phase), len(state.units["AUSTRIA"])) == ("W1901A", 3)


def test_an_idle_winter_may_hold_the_owners_of_a_later_year(tmp_path):
    idle = {"orders": {}, "territories": HOMES}
    final = {"orders": {}, "territories": dict.fromkeys(HOMES, "Italy")}
    year = {"1901_spring": idle, "1901_fall": idle, "1901_winter": final, "1902_spring": idle}
    game = dip.Game.load(write(tmp_path, year))
    assert (str(game.state.phase), game.discrepancies, game.ending) == ("S1902M", (), None)


@pytest.mark.parametrize(
    ("retreat", "phase", "pending"),
    [
        (order("DISBAND", to=None), "W1901A", {}),
        (move("Alb", None), "F1901R", {"AUSTRIA": ("F TRI R ALB",)}),
        (None, "F1901R", {}),
    ],
)
def test_a_game_may_end_with_an_autumn(tmp_path, retreat, phase, pending):
    record = seasons()
    del record["1901_winter"]
    record["1901_fall"]["orders"]["Austria"]["Tri"]["retreat"] = retreat
    game = dip.Game.load(write(tmp_path, record))
    assert (str(game.state.phase), game.pending, game.discrepancies) == (phase, pending, ())


def test_a_wrong_verdict_or_owner_is_a_discrepancy(tmp_path):
    record = seasons()
    record["1901_spring"]["orders"]["France"]["Par"]["result"] = "SUCCEEDS"
    record["1901_winter"]["territories"]["Por"] = "Turkey"
    first, second = map(str, dip.Game.load(write(tmp_path, record)).discrepancies)
    assert "PAR succeeds in the record" in first
    assert "centres of TURKEY, the record has POR" in second


def test_seasons_are_grouped_into_games_in_natural_order(tmp_path):
    write(write(tmp_path, seasons(), "Game10"), seasons(), "Game2")
    fall = tmp_path / "Game2_1901_fall.json"
    fall.with_suffix(".json.gz").write_bytes(gzip.compress(fall.read_bytes()))
    fall.unlink()
    dip.Game(dip.start(), id="ours").save(tmp_path / "Game2_1902_spring.json")
    games = [(game.id, len(game.resolutions)) for game in dip.read_games(tmp_path)]
    assert games == [("Game2", 4), ("ours", 0), ("Game10", 4)]


def test_what_is_missing_or_broken_is_named(tmp_path):
    fall = write(tmp_path, seasons()) / "Game4_1901_fall.json"
    assert str(dip.Game.load(tmp_path / "Game4_1901_spring.json").state.phase) == "F1901M"
    with pytest.raises(RulesError, match="give the folder"):
        dip.Game.load(fall)
    fall.write_text(fall.read_text().replace("Ukr", "Ukx"))
    with pytest.raises(RulesError, match=r"fall\.json: the order of RUSSIA in WAR: unknown province 'Ukx'"):
        dip.Game.load(tmp_path)
    fall.write_text('{"orders": ')
    with pytest.raises(RulesError, match=r"(?s)fall\.json.*not valid JSON"):
        dip.Game.load(tmp_path)
    fall.unlink()
    with pytest.raises(RulesError, match="fall 1901 is missing"):
        dip.Game.load(tmp_path)
    with pytest.raises(RulesError, match="does not say which"):
        dip.Game.load((tmp_path / "Game4_1901_spring.json").rename(tmp_path / "turn.json"))


def test_saved_pages_name_their_season_and_list_their_units(tmp_path):
    fleet = {"Russia": {"Stp": {"type": "F", "coast": "sc"}}}
    spring = {"orders": {"Russia": {"Stp": move("BOT", result_reason="a; b")}}, "territories": HOMES}
    fall = {"orders": {"Russia": {"BOT": move("Swe", None)}}, "territories": HOMES}
    (tmp_path / "b.html").write_text(page("spring 1905", fleet, spring))
    (tmp_path / "a.html").write_text(page("fall 1905", {"Russia": {"BOT": "F"}}, fall))
    (tmp_path / "other.html").write_bytes(b"<html>Caf\xe9</html>")
    game = dip.Game.load(tmp_path)
    assert (game.id, len(game.resolutions), game.discrepancies) == ("Tea & Cake", 1, ())
    assert game.pending == {"RUSSIA": ("F BOT - SWE",)}
    assert dip.Game.load(tmp_path / "b.html").state == game.state


def test_the_commands_take_the_folder(run):
    write(Path("seasons"), seasons())
    assert run("replay", "seasons").stdout == "1 passed (4 steps), 0 failed\n"
    assert "Spring 1902" in run("game", "new", "next.json", "--from", "seasons").stdout
    assert run("check", "--game", "seasons", "-", input="Russia: F Swe - Nwy").exit_code == 0


def test_a_picture_does_not_replace_a_saved_page_of_the_folder_that_it_shows(run):
    saved = page("spring 1905", {"Russia": {"Mos": "A"}}, {"orders": {}, "territories": HOMES})
    Path("spring.html").write_text(saved)
    assert "this command reads that file" in run("draw", "spring.html", "--game", ".").stderr
    assert Path("spring.html").read_text() == saved
    assert [run("draw", "game.html", "--game", ".").exit_code for _ in range(2)] == [0, 0]


def test_the_plugin_checks_a_game_once(pytester):
    write(pytester.path / "cases", seasons())
    pytester.runpytest("-p", "tabletop_rules.testing.plugin").assert_outcomes(passed=1)
