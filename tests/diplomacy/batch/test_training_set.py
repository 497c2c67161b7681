import json
import weakref
from contextlib import suppress
from functools import reduce
from random import Random

import numpy as np
import pytest
from helpers import corpus_files, near_victory, needs_corpus, position, random_phases, texts
from hypothesis import given
from hypothesis import strategies as st

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.testing import strategies


def random_game(map="standard", rules="datc3", phases=12):
    start = dip.start(map, rules)
    steps = (resolution.orders for resolution in random_phases(Random(1), start, phases))
    return reduce(dip.Game.play, steps, dip.Game(start))


def one_phase(state, **orders):
    return dip.Game(state).play({power: text.split(", ") for power, text in orders.items()})


def played(data, row=0, only_given=False):
    orders = data.positions.decode(data.orders * data.given if only_given else data.orders)[row]
    return {str(order) for own in orders.values() for order in own}


def check_rows(data, resolutions):
    """Each order is a listed one, each unit has one, and together they lead where the recorded ones did."""
    assert data.positions.to_states() == [resolution.before for resolution in resolutions]
    for resolution, orders in zip(resolutions, data.positions.decode(data.orders), strict=True):
        state = resolution.before
        legal, chosen = dip.legal_orders(state), [order for own in orders.values() for order in own]
        assert set(chosen) <= {order for options in legal.values() for order in options}
        assert len(chosen) == len(legal) or state.phase.season == "W"
        assert dip.resolve(state, orders).state == dip.resolve(state, resolution.orders).state


@given(st.data(), strategies.states(strategies.maps() | st.just(dip.load_map()), strategies.rules()))
def test_any_orders_become_listed_ones_with_the_same_result(data, state):
    game = dip.Game(state).play(data.draw(strategies.orders(state, illegal=True)))
    check_rows(batch.training_set(game), game.resolutions)


@needs_corpus
@pytest.mark.parametrize("path", corpus_files("diplomacy/games/*.jsonl"), ids=lambda path: path and path.stem)
def test_real_orders_become_listed_ones_with_the_same_result(path):
    game = next(dip.read_games(path))
    check_rows(batch.training_set(game), game.resolutions)


@pytest.mark.parametrize(
    ("units", "written", "spelt"),
    [
        ("A LON, F NTH", "A LON - BEL", "A LON - BEL VIA"),
        ("A LON, F NTH", "A LON - YOR", "A LON - YOR"),
        ("A LON, F NTH", "A LON - YOR, F NTH C A LON - YOR", "A LON - YOR VIA"),
        ("F GAS", "F GAS - SPA", "F GAS - SPA/NC"),
        ("A GAS", "A GAS - SPA/NC", "A GAS - SPA"),
        ("A GAS, F MAO", "F MAO - SPA/SC, A GAS S F MAO - SPA", "A GAS S F MAO - SPA/SC"),
        ("A GAS, F MAO", "F MAO - SPA/SC, A GAS S F MAO - SPA/NC", "A GAS S F MAO - SPA/NC"),
        ("A GAS, F MAO", "A GAS S F MAO - SPA", "A GAS S F MAO - SPA/NC"),
        ("A GAS, F WES", "A GAS S F WES - SPA", "A GAS S F WES - SPA/SC"),
        ("A GAS, F WES", "F WES S A GAS - SPA/SC", "F WES S A GAS - SPA"),
        ("A BRE, F MAO", "F MAO C A BRE - SPA/NC", "F MAO C A BRE - SPA"),
        ("A PAR", "A PAR - MUN, A PAR - BUR, A PAR - PIC", "A PAR - BUR"),
        ("A PAR", "A PAR H, A PAR - BUR", "A PAR H"),
    ],
)
def test_an_order_has_one_spelling(units, written, spelt):
    assert spelt in played(batch.training_set(one_phase(position(FRANCE=units), FRANCE=written)), 0, True)


def test_the_rules_supply_what_a_player_left_out():
    centers = {"FRANCE": ["BRE", "MAR", "PAR"], "ITALY": ["ROM"]}
    games = [
        one_phase(position(FRANCE="A PAR, F BRE, A MAR"), FRANCE="A PAR - MUN, A MAR H"),
        one_phase(position("S1901R", FRANCE="A BUR", dislodged={"GERMANY": ["A BUR"]})),
        one_phase(position("W1901A", ITALY="A ROM, A MOS", centers=centers), FRANCE="A MAR B, A ROM B"),
    ]
    data = batch.training_set(games)
    assert [played(data, row) for row in range(3)] == [
        {"A PAR H", "F BRE H", "A MAR H"},
        {"A BUR D"},
        {"A MAR B", "WAIVE", "A MOS D"},
    ]
    assert [played(data, row, only_given=True) for row in range(3)] == [{"A MAR H"}, set(), {"A MAR B"}]
    assert np.count_nonzero(data.orders[2] == batch.OrderKind.WAIVE) == 2


def test_shares_are_the_score_however_a_game_ends():
    game = random_game()
    solo = one_phase(near_victory(FRANCE="A BUR"), FRANCE="A BUR - MUN")
    games = [game, game.declare_draw(["FRANCE", "ITALY"]), game.concede("TURKEY"), game.stop(), solo]
    data = batch.training_set([*games, game.back(12)])
    assert data.game_numbers.tolist() == [*np.repeat(range(4), 12), 4]
    assert data.finished.tolist() == [False] * 12 + [True] * 37
    scores = np.array([list(dip.score(one, "sum-of-squares").values()) for one in games])
    assert np.allclose(100 * data.final_shares, scores[data.game_numbers])
    assert data.final_shares[[24, 48]].tolist() == [[0, 0, 0, 0, 0, 0, 1], [0, 0, 1, 0, 0, 0, 0]]


def test_a_neutral_has_no_orders_and_no_share():
    data = batch.training_set(one_phase(dip.start("six_players"), ITALY="A ROM - APU"))
    assert len(played(data)) == 19
    assert np.allclose(data.final_shares, np.array([9, 9, 9, 9, 0, 16, 9]) / 61)


@pytest.mark.parametrize(("common", "spelt"), [("dptg", "A LON - YOR VIA"), ("1971", "A LON - YOR")])
def test_mixed_presets_get_the_commonest(common, spelt):
    convoy = one_phase(position(ENGLAND="A LON, F NTH"), ENGLAND="A LON - YOR, F NTH C A LON - YOR")
    data = batch.training_set([convoy, *[random_game(rules=common, phases=1)] * 2])
    assert data.positions.rules.name == common
    assert spelt in played(data) & set(texts(dip.legal_orders(data.positions[0])["LON"]))


def test_several_maps_need_a_choice():
    games = [random_game(phases=1), random_game("hundred", phases=2)]
    with pytest.raises(RulesError, match=r"game 1 is on another map \('hundred'\).* map="):
        batch.training_set(games)
    assert batch.training_set(games, map="hundred").game_numbers.tolist() == [1, 1]
    with pytest.raises(RulesError, match="none of the 2 games is on the map 'chaos'"):
        batch.training_set(games, map="chaos")


def test_a_path_is_read_and_games_are_not_kept(tmp_path):
    game, earlier = random_game(phases=3), []
    for name in ("a.json", "b.jsonl.gz"):
        game.save(tmp_path / name)

    def stream():
        for _ in range(4):
            assert not any(reference() for reference in earlier[:-1])
            earlier.append(weakref.ref(fresh := random_game(phases=1)))
            yield fresh

    assert batch.training_set(tmp_path) == batch.training_set([game, game]) != batch.training_set(game)
    assert len(batch.training_set(stream())) == 4


@pytest.mark.parametrize("kind", ["standard", "own map", "empty"])
def test_what_is_saved_loads_equal(tmp_path, kind):
    retreat = position("S1901R", FRANCE="A BUR", dislodged={"GERMANY": ["A BUR"]}, rules="1971")
    own = dip.load_map({"name": "quick", "extends": "standard", "victory_centers": 9})
    games = {
        "standard": [random_game(rules="1971"), one_phase(retreat)],
        "own map": [random_game(own, {"land_fallback": True})],
        "empty": [],
    }
    data = batch.training_set(games[kind])
    data.save(tmp_path / "set")
    assert batch.TrainingSet.load(tmp_path / "set") == data


@pytest.fixture
def saved(tmp_path):
    batch.training_set(random_game(phases=2)).save(tmp_path / "set.npz")
    return tmp_path / "set.npz"


def test_a_damaged_file_is_refused_or_loads_whole(saved):
    whole, content, rng = batch.TrainingSet.load(saved), saved.read_bytes(), Random(1)
    for size in (0, 10, len(content) // 2, len(content) - 1):
        saved.write_bytes(content[:size])
        with pytest.raises(RulesError, match=r"set\.npz is not a training set, or is damaged"):
            batch.TrainingSet.load(saved)
    for place in rng.sample(range(len(content)), 150):
        saved.write_bytes(content[:place] + bytes([content[place] ^ 0x55]) + content[place + 1 :])
        with suppress(RulesError):
            assert batch.TrainingSet.load(saved) == whole


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("version", 2, "its version is 2, and this release reads 1"),
        ("format", "other", "another program's"),
        ("map", "/etc/passwd", "not a bundled one"),
        ("map", "hundred", "has changed since"),
        ("rules", "1066", "unknown rules"),
        ("units", lambda units: units + 9, r"units\[0, 0\] \(ADR\) is 9"),
        ("orders", lambda orders: orders + 15, "not an order"),
        ("orders", lambda orders: orders.astype(object), "allow_pickle"),
        ("given", lambda given: given[1:], r"given must be an array of bool with the shape \(2, 75\)"),
        ("final_shares", lambda shares: shares * np.nan, "must be from 0 to 1"),
        ("finished", None, "it lacks 'finished'"),
    ],
)
def test_a_file_with_wrong_content_is_refused(saved, name, change, message):
    with np.load(saved) as file:
        arrays = dict(file)
    if name not in arrays:
        arrays["header"] = json.dumps(json.loads(arrays["header"].item()) | {name: change}).encode()
    elif change:
        arrays[name] = change(arrays[name])
    else:
        del arrays[name]
    np.savez(saved, **arrays)
    with pytest.raises(RulesError, match=message):
        batch.TrainingSet.load(saved)
