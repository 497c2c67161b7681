import copy
import pickle
import random

import attrs
import pytest
from helpers import play, position, random_phases, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

SEVENTEEN = "BEL BER BRE DEN EDI HOL KIE LON LVP MAR NAP NWY PAR POR ROM SPA SWE".split()  # noqa: SIM905


def test_the_opening_position():
    state = dip.start()
    assert texts(state.units["RUSSIA"]) == ["A MOS", "A WAR", "F SEV", "F STP/SC"]
    assert state.centers["TURKEY"] == ("ANK", "CON", "SMY")
    assert (state.unit_at("stp"), state.power_at("STP/SC")) == (dip.Unit("F", "STP/SC"), "RUSSIA")
    assert (str(state.phase), state.winner, state.unit_at("BUR")) == ("S1901M", None, None)
    assert dip.actors(state) == state.map.powers
    assert sum(dip.standings(state).values()) == 22


def test_to_dict_sorts_and_omits_powers_with_nothing():
    units = {"italy": ["f nap", "A ROM"], "FRANCE": [], "Austria": ["A VIE"]}
    state = dip.State.from_dict({"phase": "f1905m", "units": units, "centers": {"ITALY": ["ROM", "nap"]}})
    assert repr(state.to_dict()) == repr(
        {
            "phase": "F1905M",
            "units": {"AUSTRIA": ["A VIE"], "ITALY": ["A ROM", "F NAP"]},
            "centers": {"ITALY": ["NAP", "ROM"]},
            "map": "standard",
            "rules": "datc3",
        }
    )


def test_retreats_default_to_every_empty_neighbour():
    state = position("S1901R", FRANCE="A PAR, A BRE", dislodged={"GERMANY": ["A PAR"]})
    assert state.to_dict()["retreats"] == {"A PAR": ["BUR", "GAS", "PIC"]}
    assert dip.actors(state) == ("GERMANY",)


def test_an_impossible_position_is_refused_with_all_its_faults():
    data = {
        "phase": "W1901M",
        "units": {"FRANCE": ["A PAR", "A NTH", "F MUN", "F SPA", "A SWI", "A XYZ"], "SPAIN": ["A PAR"]},
        "centres": {},
        "centers": {"FRANCE": ["BUR", "BEL"], "ITALY": ["BEL"]},
        "retreats": {"A PAR": []},
        "rules": "1066",
    }
    with pytest.raises(tr.FaultsError) as caught:
        dip.State.from_dict(data)
    expected = ["centres", "W1901M", "1066", "at sea", "inland", "NC or SC", "impassable", "XYZ", "SPAIN"]
    expected += ["two units in PAR", "not a supply centre", "owned twice", "not dislodged"]
    for fault, words in zip(caught.value.faults, expected, strict=True):
        assert words in fault.message


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"phase": "S1901M"}, "not a retreat phase"),
        ({"retreats": {"A PAR": ["MUN"]}}, "not an empty neighbour"),
        ({"retreats": {"A PAR": ["BRE"]}}, "not an empty neighbour"),
    ],
)
def test_impossible_retreats_are_refused(keys, message):
    with pytest.raises(tr.RulesError, match=message):
        position(**{"phase": "S1901R", "FRANCE": "A BRE", "dislodged": {"ITALY": ["A PAR"]}, **keys})


def test_states_and_resolutions_are_values():
    for result in random_phases(random.Random(1), dip.start(rules=dip.Rules(land_fallback=True)), 40):
        state = result.state
        assert len({state, dip.State.from_dict(state.to_dict()), pickle.loads(pickle.dumps(state))}) == 1
        assert state != result.before
        assert copy.deepcopy(state) is state
        again = pickle.loads(pickle.dumps(result))
        assert len({result, again, dip.resolve(result.before, result.to_dict()["orders"])}) == 1
        assert again.outcomes == result.outcomes
        assert len(set(result.outcomes)) == len(set(pickle.loads(pickle.dumps(result.outcomes))))
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        state.phase = None


def test_a_pickle_leaves_out_the_bundled_map():
    data = pickle.dumps(dip.start())
    assert b"Burgundy" not in data
    assert pickle.loads(data).map is dip.load_map("standard")


def test_phases_without_a_choice_are_skipped():
    state = play(dip.start()).state
    assert str(state.phase) == "F1901M"
    assert str(play(state).state.phase) == "S1902M"
    assert str(play(state, GERMANY="F KIE - DEN").state.phase) == "W1901A"


def test_a_winter_is_skipped_when_the_only_builder_has_no_room():
    state = position("F1901M", ITALY="A ROM", centers={"ITALY": ["ROM", "TUN"]})
    assert str(play(state).state.phase) == "S1902M"


def test_a_position_set_up_in_an_idle_phase_resolves():
    assert str(play(position("S1901R", ITALY="A ROM")).state.phase) == "F1901M"


def test_the_eighteenth_centre_wins_in_autumn_and_ends_the_game():
    state = position(FRANCE="A BUR", centers={"FRANCE": SEVENTEEN})
    state = play(state, FRANCE="A BUR - MUN").state
    assert state.winner is None
    result = play(state)
    state = result.state
    assert (state.winner, dip.actors(state), dip.legal_orders(state)) == ("FRANCE", (), {})
    assert "France wins with 18 centres." in result.explain()
    assert dip.State.from_dict(state.to_dict()).winner == "FRANCE"
    with pytest.raises(tr.RulesError, match="FRANCE has won"):
        play(state)


def test_a_game_is_won_even_if_the_winter_has_nothing_to_adjust():
    others = [
        center for center in dip.load_map().supply_centers if center not in ("BEL", "BRE", "MAR", "PAR")
    ]
    state = position("F1901M", FRANCE="A PIC", centers={"FRANCE": others[:17]})
    assert play(state, FRANCE="A PIC - BEL").state.winner == "FRANCE"


def test_the_powers_with_units_move_whoever_owns_the_centres():
    assert dip.actors(position(FRANCE="A BUR", centers={"ITALY": ["ROM"]})) == ("FRANCE",)


def test_a_power_without_centres_is_out_after_the_winter():
    state = position("W1901A", FRANCE="A PAR", ITALY="A PIE", centers={"FRANCE": ["PAR"]})
    assert ("ITALY" in state.eliminated, dip.actors(state)) == (False, ("ITALY",))
    result = play(state)
    assert ("ITALY" in result.state.eliminated, dip.actors(result.state)) == (True, ("FRANCE",))
    assert "Italy is eliminated." in result.explain()


def test_the_game_goes_on_with_an_empty_board():
    assert dip.actors(position(centers={"ITALY": ["ROM"]})) == ("ITALY",)


def test_phases_sort_by_time():
    names = ["S1901M", "S1901R", "F1901M", "F1901R", "W1901A", "S1902M"]
    assert texts(sorted(map(dip.Phase.parse, sorted(names)))) == names


@pytest.mark.parametrize(
    ("name", "switches"),
    {
        "datc3": ("all_routes", "szykman", "intent", False, "owned"),
        "datc2": ("all_routes", "szykman", "intent", True, "home"),
        "webdiplomacy": ("all_routes", "szykman", "explicit", True, "home"),
        "2023": ("all_routes", "necessary_fleet", "intent", False, "owned"),
        "2000": ("all_routes", "necessary_fleet", "intent", False, "home"),
        "1982": ("all_routes", "any_convoy_sea", "intent", False, "home"),
        "1971": ("any_route", "necessary_fleet", "swap_only", False, "home"),
        "dptg": ("all_routes", "szykman", "explicit", False, "home"),
        "webdiplomacy2024": ("all_routes", "szykman", "explicit", True, "owned"),
    }.items(),
)
def test_a_preset_never_changes(name, switches):
    assert attrs.astuple(dip.Rules.preset(name)) == switches
    assert dip.start(rules=name).to_dict()["rules"] == name


@pytest.mark.parametrize("switch", [{"paradox": "all_hold"}, {"land_fallback": "no"}, {"land_fallback": 1}])
def test_an_unknown_switch_value_is_refused(switch):
    with pytest.raises(tr.RulesError, match="must be"):
        dip.Rules(**switch)


def test_the_long_names_of_phases():
    names = [dip.Phase.parse(short).long_name for short in ("S1901M", "F1902R", "W0001A")]
    assert names == ["SPRING 1901 MOVEMENT", "FALL 1902 RETREATS", "WINTER 1 ADJUSTMENTS"]


def test_a_position_may_name_places_as_an_order_does():
    def read(units, center, dislodged, retreat):
        data = {"phase": "F1901R", "units": {"FRANCE": units}, "centers": {"FRANCE": [center]}}
        return dip.State.from_dict(
            data | {"dislodged": {"ITALY": [dislodged]}, "retreats": {dislodged: [retreat]}}
        )

    named = ["A Paris", "Fleet St. Petersburg (south coast)", "f north sea", "陸軍ベルリン", "F(Spa)nc"]
    codes = ["A PAR", "F STP/SC", "F NTH", "A BER", "F SPA/NC"]
    assert read(named, "Brest", "Army Paris", "Gascony") == read(codes, "BRE", "A PAR", "GAS")
    with pytest.raises(tr.FaultsError, match="'Liv' is ambiguous: it could be LVN or LVP"):
        read(["A Liv"], "BRE", "A PAR", "GAS")
