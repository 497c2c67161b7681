"""The keys of a variant, in what the cases of tests/datc/variants.yaml cannot express."""

import json
import pickle
from itertools import permutations
from random import Random

import pytest
from helpers import ROOT, corpus_files, needs_corpus, play, position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._games.scoring import SYSTEMS
from tabletop_rules.diplomacy._judge import routes
from tabletop_rules.testing import Case, read_cases, run_case

MAPS = {case.state.map.name: case.state.map for case in read_cases(ROOT / "tests/datc/variants.yaml")}
RIVER, MINOR, LEAD = MAPS["river"], MAPS["minor"], MAPS["lead"]


def corpus_games():
    for path in filter(None, corpus_files("variants/games.jsonl")):
        for data in map(json.loads, path.read_text("utf-8").splitlines()):
            del data["needs"]
            yield data | {"map": str(path.parent / data["map_file"])}


@needs_corpus
@pytest.mark.parametrize("data", list(corpus_games()) or [None], ids=lambda data: data and data["id"])
def test_a_real_game_of_a_variant_replays_and_is_saved(data):
    case = Case.from_dict({key: value for key, value in data.items() if key != "map_file"})
    run_case(case)
    game = dip.Game(case.state)
    for step in case.steps[:6]:
        game = game.play(step["orders"])
    assert dip.Game.from_dict(game.to_dict()) == game


@pytest.mark.parametrize(
    ("units", "order", "english", "japanese"),
    [
        ("A DOWN", "A DOWN - UP", "one-way, from UP to DOWN", "一方通行"),
        ("F OUT", "F OUT - IN", "one-way, from IN to OUT", "一方通行"),
        ("A DOWN, A UP", "A DOWN S A UP", "one-way, from UP to DOWN", "一方通行"),
        ("A DOWN, A HILL", "A HILL S A DOWN - UP", "one-way, from UP to DOWN", "一方通行"),
        ("A END, F OUT", "A END - ISLE", "A convoy cannot cross a one-way", "一方通行"),
        ("A END, F OUT", "F OUT C A END - ISLE", "A convoy cannot cross a one-way", "一方通行"),
    ],
)
def test_the_refused_way_back_is_explained(units, order, english, japanese):
    state = position(map=RIVER, RED=units)
    assert english in dip.check(state, "RED", [order])[0].message
    assert japanese in dip.check(state, "RED", [order], lang="ja")[0].message


def test_distance_follows_the_direction():
    assert (RIVER.distance("UP", "DOWN"), RIVER.distance("DOWN", "UP")) == (1, 2)
    assert (RIVER.distance("IN", "END", "fleet"), RIVER.distance("END", "IN", "fleet")) == (2, None)


def test_routes_over_one_way_borders_are_those_found_by_trying_every_row_of_seas(monkeypatch):
    rng, seas, on_some_route = Random(0), [f"S{number}" for number in range(6)], 0
    for _ in range(150):
        places = [*seas, "P", "Q", "T"]
        steps = {pair for pair in permutations(places, 2) if rng.random() < 0.3}
        provinces = {
            at: {
                "terrain": "sea" if at in seas else "coast",
                "fleet": [to for to in places if {(at, to), (to, at)} <= steps],
                "fleet_one_way": [to for to in places if (at, to) in steps and (to, at) not in steps],
            }
            for at in places
        }
        lookups = dip.load_map({"name": "test", "powers": {"RED": {}}, "provinces": provinces})._lookups
        fleets = frozenset(seas)
        for origin, shore in permutations("PQT", 2):
            rows, chains = [(origin,)], set()
            for row in rows:
                rows += [(*row, sea) for sea in seas if sea not in row and (row[-1], sea) in steps]
                if len(row) > 1 and (row[-1], shore) in steps:
                    chains.add(frozenset(row[1:]))
            expected = set().union(*(chain for chain in chains if not any(other < chain for other in chains)))
            on_some_route += len(expected)
            assert routes.on_proper_routes(lookups, origin, shore, fleets) == expected
            assert bool(routes.shortest_route(lookups, origin, shore, fleets)) == bool(chains)
            needed = {sea for sea in expected if (sea, shore) in steps and all(sea in c for c in chains)}
            for few in (0, 20):  # By searching for each shore, and by following every route.
                monkeypatch.setattr(routes, "FEW_FLEETS", few)
                found, blocked = routes.crossings_from(lookups, origin, fleets, fleets).get(shore, ((), ()))
                assert (set(found), lookups.seas_into[shore].intersection(blocked)) == (expected, needed)
    assert on_some_route > 1000


def test_a_neutral_power_is_no_player():
    state = dip.start(MINOR)
    players = tuple(power for power in state.map.powers if power != "ITALY")
    assert MINOR.players == dip.actors(state) == tuple(dip.standings(state)) == players
    assert dip.negotiation(state).players == players
    assert (dip.legal_orders(state, "ITALY"), dip.random_orders(state, "ITALY", Random(0))) == ({}, ())
    assert "ROM" not in dip.legal_orders(state)
    assert dip.legal_form("A ROM H", state) is None
    assert [problem.kind for problem in dip.check(state, "ITALY", ["A ROM H"])] == ["neutral"]
    table = tr.Table(dip, state)
    for action in (lambda: table.submit("ITALY", []), lambda: table.send("FRANCE", "Hello", to="ITALY")):
        with pytest.raises(tr.RulesError, match="ITALY"):
            action()


def test_check_knows_that_a_neutral_unit_holds():
    state = position(map=MINOR, FRANCE="A PIE, A TUN, F WES", ITALY="A VEN, F TYS")
    assert dip.check(state, "FRANCE", ["A PIE S A VEN"]) == ()
    assert "A VEN is neutral" in dip.check(state, "FRANCE", ["A PIE S A VEN - TYR"])[0].message
    assert [problem.kind for problem in dip.check(state, "FRANCE", ["A TUN - NAP"])] == ["no-convoy"]


def test_neutral_units_are_explained():
    state = position(map=MINOR, AUSTRIA="A TRI, A TYR", ITALY="A VEN, A ROM")
    result = play(state, AUSTRIA="A TRI - VEN, A TYR S A TRI - VEN")
    assert "as a neutral unit does not retreat" in result.explain("VEN")
    assert "Held, as neutral units do: A ROM." in result.explain()
    assert "中立のユニットは撤退しない" in result.explain(lang="ja")


def test_a_rebuilt_army_is_an_outcome_even_without_a_winter():
    centers = {"AUSTRIA": ["VIE"], "ITALY": ["NAP"]}
    result = play(position("F1901M", map=MAPS["rebuilding"], AUSTRIA="A VIE", centers=centers))
    [built] = result.outcomes
    assert (built.power, str(built.order), built.reason, built.automatic) == (
        "ITALY",
        "A NAP B",
        "rebuilt",
        True,
    )
    assert "A NAP was rebuilt" in result.explain()
    assert "補充" in result.explain("NAP", lang="ja")
    assert pickle.loads(pickle.dumps(result)).outcomes == result.outcomes


def test_a_neutral_power_is_in_no_draw_and_no_score():
    game = dip.Game(dip.start(MINOR))
    assert game.declare_draw().ending.powers == MINOR.players == tuple(sorted(game.ranks))
    assert dip.score(game, "draw-size") == pytest.approx(dict.fromkeys(MINOR.players, 100 / 6))
    assert dip.score(game, "sum-of-squares")["RUSSIA"] == pytest.approx(100 * 16 / (16 + 5 * 9))
    without = dip.start({"name": "six", "extends": "standard", "without_powers": ["ITALY"]})
    assert all(dip.score(game, system) == dip.score(without, system) for system in SYSTEMS)
    for action in (lambda: game.declare_draw(["ITALY", "FRANCE"]), lambda: game.concede("ITALY")):
        with pytest.raises(tr.RulesError):
            action()
    with pytest.raises(tr.RulesError, match="neutral"):
        dip.Game.from_dict(game.to_dict() | {"ending": {"kind": "draw", "powers": ["FRANCE", "ITALY"]}})


def test_a_solo_needs_the_lead_over_every_other_player():
    french, german = ["BRE", "MAR", "PAR"], ["BER", "KIE", "MUN"]
    state = position("F1901M", map=LEAD, FRANCE="A BUR", centers={"FRANCE": french, "GERMANY": german})
    short = play(state, FRANCE="A BUR - BEL")
    assert short.state.winner is None
    assert "France has 4 centres, but to win needs 2 more than any other player." in short.explain()
    assert play(state, FRANCE="A BUR - MUN").state.winner == "FRANCE"


def test_a_neutral_power_neither_wins_nor_denies_the_lead():
    board = dip.load_map(LEAD.to_dict() | {"powers": MINOR.to_dict()["powers"]})
    centers = {"FRANCE": ["BRE", "MAR", "PAR"], "ITALY": ["GRE", "NAP", "ROM", "TUN", "VEN"]}
    state = position("F1901M", map=board, FRANCE="A BUR", centers=centers)
    assert state.winner is None
    assert play(state, FRANCE="A BUR - BEL").state.winner == "FRANCE"


def test_scores_count_the_years_played_and_not_those_of_the_calendar():
    def scores(board):
        centers = {"FRANCE": ["PAR"], "GERMANY": ["MUN"], "ITALY": ["ROM"]}
        game = dip.Game(position(map=board, FRANCE="A PAR, A BUR", centers=centers)).play({})
        while game.state.phase.year < 1901 + 2 * game.state.map.year_step:
            game = game.play({})
        game = game.play({"FRANCE": ["A PAR - BUR"]}).play({"FRANCE": ["A BUR - MUN"]})
        return dip.score(game, "world-classic")

    assert scores(MAPS["decades"]) == scores("standard")
    assert scores(MAPS["decades"])["GERMANY"] == 2
