"""A line is a proof about every turn to come. See tests/brute_force_lines.py."""

import json
import pickle
from collections import Counter

import pytest
from brute_force_lines import check_futures, compare_best, compare_futures
from helpers import corpus_files, needs_corpus, position, texts

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import tactics

# Beshara, Fundamental Stalemate Positions III, position I.
BESHARA = (
    "F ION, A MOS, A ROM, A SIL, A TYR, A WAR, F ADR, A APU, A BOH, A GAL, A NAP, A SEV, A TRI, A UKR, A VIE"
)
BEHIND = (
    "ANK", "BUD", "BUL", "CON", "GRE", "MOS", "NAP", "ROM", "RUM", "SER", "SEV", "SMY", "TRI", "VIE", "WAR",
)  # fmt: skip


def land(borders, centers, phase="S1901M", homes=(), keys=None, **holdings):
    """`RED=("AAA", "AAA BBB")` has an army in AAA, and two centres. `AAA>BBB` is a border of one way."""
    provinces = {}
    for border in borders.split():
        here, there = border[:3], border[4:]
        for code in (here, there):
            entry = {"terrain": "land", "supply_center": code in centers, "army": [], "army_one_way": []}
            provinces.setdefault(code, entry)
        provinces[here]["army" if "-" in border else "army_one_way"].append(there)
        provinces[there]["army"] += [here] * ("-" in border)
    powers = {"RED": {}, "PINK": {}, "BLUE": {"home": list(homes)}, "GREY": {"neutral": True}}
    keys = {"victory_centers": len(centers.split()), **(keys or {})}
    board = dip.load_map({"name": "test", "powers": powers, "provinces": provinces, **keys})
    units = {power: [f"A {at}" for at in own.split()] for power, (own, _) in holdings.items()}
    owned = {power: own.split() for power, (_, own) in holdings.items()}
    return dip.State.from_dict({"map": board, "phase": phase, "units": units, "centers": owned})


def explored(state, side=("RED",)):
    """The line, if there is one, after it has stood against all that the enemy can do."""
    line = tactics.stalemate(state, side)
    if line:
        check_futures(state, side, line, Counter(), 20_000)
    return line


def holds_the_gate(state, side=("RED",)):
    line = explored(state, side)
    return line is not None and "GAT" in line.provinces


def test_no_future_breaks_a_line_on_a_random_map():
    seen = Counter()
    for seed in range(30):
        compare_futures(seed, seen, max_turns=2000)
    assert seen["lines explored whole"] > 15


def test_no_orders_hold_more_centres_on_a_random_map():
    seen = Counter()
    for seed in range(40):
        compare_best(seed, seen, max_plans=100)
    assert min(seen["lines"], seen["positions without a line"], seen["larger lines refuted"]) > 10


@pytest.mark.parametrize("rules", ["datc3", "1971", "1982", "webdiplomacy"])
def test_a_line_falls_to_a_fleet_that_only_italy_could_build(rules):
    """No fleet can sail to Venice. From there one cuts the Adriatic's support, and the Ionian Sea falls."""
    keys = {"TURKEY": BESHARA, "ENGLAND": "F LON", "centers": {"TURKEY": BEHIND}, "rules": rules}
    assert tactics.stalemate(position(**keys, FRANCE="A STP"), "TURKEY").centers == BEHIND
    assert tactics.stalemate(position(**keys, ITALY="A STP"), "TURKEY") is None


def test_an_army_leaves_its_island_only_if_its_side_could_have_a_fleet():
    keys = {"FRANCE": "A PAR", "GERMANY": "A LON", "centers": {"FRANCE": ["PAR"]}}
    assert len(tactics.stalemate(position(**keys), "FRANCE").centers) == 34 - 3
    assert tactics.stalemate(position(**keys, ITALY="F NAO"), "FRANCE") is None


GATE = "OUT-GAT GAT-BAK", "OUT GAT BAK"


@pytest.mark.parametrize(("homes", "keys"), [(["BAK"], {}), ([], {"build_sites": "owned"})])
def test_the_enemy_builds_behind_the_line(homes, keys):
    state = land(*GATE, homes=homes, keys=keys, RED=("GAT", "GAT"), BLUE=("OUT", "OUT BAK"))
    assert explored(state) is None


def test_a_centre_that_the_enemy_owns_behind_the_line_counts_for_its_solo():
    def line(blue):
        return explored(land(*GATE, keys={"victory_centers": 2}, RED=("GAT", "GAT"), BLUE=("OUT", blue)))

    assert line("BAK").centers == line("").centers == ("BAK", "GAT")
    assert (line("BAK").contenders, line("BAK").denies_solo) == (("BLUE",), False)
    assert (line("").contenders, line("").denies_solo) == ((), True)


@pytest.mark.parametrize(("lead", "denies"), [(1, False), (2, True)])
def test_a_solo_is_denied_by_the_lead_that_it_needs(lead, denies):
    keys = {"victory_centers": 2, "victory_lead": lead}
    state = land("FAR-OUT OUT-GAT", "FAR OUT GAT", keys=keys, RED=("GAT", "GAT"), BLUE=("OUT", "OUT"))
    assert explored(state).denies_solo == denies


def test_a_dislodged_enemy_may_retreat_behind_the_line():
    data = land(*GATE, RED=("GAT", "GAT"), BLUE=("OUT", "OUT")).to_dict()
    data |= {"phase": "S1901R", "dislodged": {"BLUE": ["A GAT"]}}
    assert explored(dip.State.from_dict(data | {"retreats": {"A GAT": ["BAK"]}})) is None
    assert explored(dip.State.from_dict(data | {"retreats": {"A GAT": []}})).centers == ("BAK", "GAT")


WIDE = "OUT-FAR OUT-GAT FAR-GAT GAT-SUP SUP-BAK"


@pytest.mark.parametrize(
    ("centers", "red", "pink", "holds"),
    [
        ("OUT GAT BAK", "GAT", "BAK", True),
        ("OUT GAT BAK", "GAT BAK", "OUT", False),  # Its only centre is outside.
        ("OUT GAT SUP", "GAT SUP", "", True),  # It captures the centre that it stands in.
        ("OUT SUP BAK", "SUP", "BAK", False),  # And so takes the centre that fed its ally.
    ],
)
def test_each_power_feeds_its_own_units(centers, red, pink, holds):
    state = land(WIDE, centers, RED=("GAT", red), PINK=("SUP", pink), BLUE=("OUT FAR", ""))
    assert holds_the_gate(state, ["RED", "PINK"]) == holds


def test_in_winter_the_orders_name_the_units_to_keep():
    state = land(WIDE, "OUT GAT BAK", "W1901A", RED=("GAT SUP BAK", "GAT BAK"), BLUE=("OUT", "OUT"))
    assert texts(explored(state).orders["RED"]) == ["A GAT H", "A SUP S A GAT"]


def test_a_winters_line_is_drawn_as_it_will_be_in_spring():
    def picture(phase):
        state = position(
            phase, TURKEY=BESHARA, ENGLAND="F LON", centers={"TURKEY": BEHIND, "ENGLAND": ["LON"]}
        )
        return tactics.stalemate(state, "TURKEY")._repr_svg_()

    assert picture("W1909A") == picture("S1910M")


def test_a_neutral_unit_stands_in_a_line_if_it_is_supported():
    holdings = {"GREY": ("GAT", ""), "BLUE": ("OUT FAR", "")}
    state = land(WIDE, "OUT FAR BAK", RED=("SUP", "BAK"), **holdings)
    assert texts(explored(state).orders["RED"]) == ["A SUP S A GAT"]
    assert not holds_the_gate(land(WIDE, "OUT FAR BAK", RED=("BAK", "BAK"), **holdings))


@pytest.mark.parametrize(("border", "holds"), [("SUP>GAT", True), ("GAT>SUP", False)])
def test_a_support_follows_a_border_of_one_way(border, holds):
    borders = f"OUT-FAR OUT-GAT FAR-GAT {border}"
    state = land(borders, "OUT GAT SUP", RED=("GAT SUP", "GAT SUP"), BLUE=("OUT FAR", "OUT"))
    assert holds_the_gate(state) == holds


def test_a_standoff_holds_only_if_the_support_that_would_break_it_is_cut():
    borders, centers = "OUT-GAP GAP-AAA GAP-BBB OUT-CCC OUT-DDD", "OUT GAP AAA BBB CCC DDD"
    line = explored(land(borders, centers, RED=("AAA BBB CCC DDD", ""), BLUE=("OUT", "OUT")))
    assert texts(line.orders["RED"]) == ["A AAA - GAP", "A BBB - GAP", "A CCC - OUT", "A DDD - OUT"]
    assert "GAP" not in explored(land(borders, centers, RED=("AAA BBB CCC", ""), BLUE=("OUT", "OUT"))).centers


def test_a_line_prints_draws_and_pickles():
    line = tactics.stalemate(position(TURKEY=BESHARA, ENGLAND="F LON", centers={"TURKEY": BEHIND}), "turkey")
    summary = "The line holds 15 centres, which does not deny a solo."
    assert str(line).startswith(f"{summary}\nTURKEY: F ADR S F ION, ")
    assert summary in repr(line)
    assert summary in line._repr_svg_()
    assert pickle.loads(pickle.dumps(line)) == line


def test_questions_without_an_answer():
    with pytest.raises(TimeoutError):
        tactics.stalemate(dip.start(), "TURKEY", seconds=0)
    with pytest.raises(RulesError, match="at least one power"):
        tactics.stalemate(dip.start(), [])
    with pytest.raises(RulesError, match="the game is over"):
        tactics.stalemate(land(*GATE, RED=("GAT", "OUT GAT BAK")), "RED")


@needs_corpus
def test_the_lines_of_the_corpus():
    [path] = corpus_files("archive/endgames.jsonl")
    samples = [sample for sample in map(json.loads, path.read_text("utf-8").splitlines()) if "hold" in sample]
    assert samples
    for sample in samples:
        line = tactics.stalemate(dip.State.from_dict(sample["position"]), sample["power"])
        holds = bool(line and line.denies_solo and set(line.provinces) >= set(sample["hold"]))
        assert holds == sample.get("defensible", True), sample["id"]
