"""`describe`. Its text is read back here as its reader is told to read it."""

import re
from itertools import product
from random import Random

import pytest
from helpers import position, random_phases, random_position
from hypothesis import given, settings

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import strategies

BOARD = dip.load_map()
SEAS = sorted(code for code, terrain in BOARD.graph.nodes(data="terrain") if terrain == "sea")
SHORES = sorted(code for code, terrain in BOARD.graph.nodes(data="terrain") if terrain == "coast")
ATTACK = {"ENGLAND": ["A MUN - BUR", "A RUH S A MUN - BUR"]}
RETREAT = dip.resolve(position(FRANCE="A BUR", ENGLAND="A MUN, A RUH"), ATTACK).state
UNIT = r"\b[AF] \w{3}(?:/\w+)?"


def listed(text):
    for line in re.findall(rf"^(?:{UNIT} .*|WAIVE)$", text, re.MULTILINE):
        pieces = [piece.split(", ") for piece in re.split("[{}]", line)]
        yield from map("".join, product(*pieces))


def by_rule(text):
    """The orders that the English text gives by their rule, from the text alone."""
    moves = [order.split(" - ") for order in listed(text) if re.fullmatch(rf"{UNIT} - \S+", order)]
    own = {order[:-2] for order in listed(text) if order.endswith(" H")}
    reaching = lambda province: {unit for unit, to in moves if to[:3] == province}  # noqa: E731
    if "<other unit>" in text:
        yield from (f"{unit} S {other} - {to}" for other, to in moves for unit in reaching(to[:3]) - {other})
        for province, near in re.findall(r"^(\w{3}) \(.*?(?:threatened by|in reach of)(.*)", text, re.M):
            for other, coasts in re.findall(rf"({UNIT})(?: \((.*?)\))?", near):
                for unit, to in product(reaching(province) - {other}, (coasts or province).split(", ")):
                    yield f"{unit} S {other} - {to}"
    table = re.findall(r"^(\w{3}) borders fleets: (.*); coasts: (.*)", text, re.MULTILINE)
    borders = {sea: {*fleets.split(", "), *shores.split(", ")} - {"none"} for sea, fleets, shores in table}
    for army in set(re.findall(r"\bA (\w{3})\b", "".join(re.findall(r"units \(.*", text)))):
        chains, routes = [[sea] for sea in borders if army in borders[sea]], {}
        for chain in chains:
            earlier = set().union(*[borders[sea] for sea in chain[:-1]])
            for onward in borders[chain[-1]] - earlier - {army}:
                if onward not in borders:
                    routes.setdefault(onward, []).append(set(chain))
                elif army not in borders[onward] and onward not in chain:
                    chains.append([*chain, onward])
        for shore, ways in routes.items():
            yield from [f"A {army} - {shore} VIA"] * (f"A {army}" in own)
            yield from (f"F {sea} C A {army} - {shore}" for sea in set.union(*ways) if f"F {sea}" in own)
            for unit in reaching(shore) - {f"A {army}", *(f"F {sea}" for sea in set.intersection(*ways))}:
                yield f"{unit} S A {army} - {shore}"


def legal(state, power):
    return {str(order) for orders in dip.legal_orders(state, power).values() for order in orders}


def full_seas(rng, armies, own):
    """A fleet in every sea, and armies on the coasts. `own` of the units are English."""
    units = [f"F {sea}" for sea in SEAS] + [f"A {shore}" for shore in rng.sample(SHORES, armies)]
    rng.shuffle(units)
    centers = rng.sample(BOARD.supply_centers, 34)
    placed = {"ENGLAND": units[:own], "GERMANY": units[own:]}
    return dip.State.from_dict(
        {"phase": "F1910M", "units": placed, "centers": {"ENGLAND": centers[:17], "GERMANY": centers[17:]}}
    )


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_lines_give_exactly_the_legal_orders_in_every_kind_of_phase(lang):
    rng, kinds = Random(1), set()
    for start in (dip.start(), random_position(rng), RETREAT, random_position(rng, rules="1971")):
        for step in random_phases(rng, start, 8):
            kinds.add(step.before.phase.kind)
            for power in BOARD.powers[:3]:
                text = dip.describe(step.before, power, lang=lang)
                assert sorted(listed(text)) == sorted(legal(step.before, power))
    assert kinds == set(dip.PhaseKind)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(strategies.states(strategies.maps(), strategies.rules()))
def test_so_they_do_on_variants(state):
    for power in state.map.powers:
        assert set(listed(dip.describe(state, power))) == legal(state, power)


@pytest.mark.parametrize(("armies", "own", "rules"), [(15, 9, 0), (12, 11, 1), (15, 17, 2), (15, 33, 2)])
def test_full_seas_fit_and_lose_no_order(armies, own, rules):
    state = full_seas(Random(own), armies, own)
    text = dip.describe(state, "ENGLAND")
    assert ("<other unit>" in text) + ("<your fleet>" in text) == rules
    assert {*listed(text), *by_rule(text)} == legal(state, "ENGLAND")
    assert max(len(text), len(dip.describe(state, "ENGLAND", lang="ja"))) < 12_000


def test_threats_come_by_land_by_the_right_coast_and_by_foreign_convoys():
    state = position(
        FRANCE="A PAR, F BRE, F WES",
        GERMANY="A BUR, F PIC",
        ENGLAND="A LON, F ENG, F GAS",
        ITALY="A TUN",
        centers={"FRANCE": ["PAR", "SPA"], "GERMANY": ["BRE"]},
    )
    lines = dip.describe(state, "france").splitlines()
    assert "France (you): units (3): A PAR, F BRE, F WES; centres (2): PAR, SPA" in lines
    assert (
        "PAR (Paris): your centre; your A PAR; borders BRE, BUR, GAS, PIC; threatened by Germany's A BUR"
    ) in lines
    assert (
        "SPA (Spain): your centre; empty; borders GAS, LYO, MAO, MAR, POR, WES; "
        "threatened by England's F GAS (SPA/NC); in reach of your F WES (SPA/SC)"
    ) in lines
    assert [line for line in lines if "could be convoyed" in line] == [
        "England's A LON could be convoyed by foreign fleets to BRE"
    ]
    assert "Turkey: eliminated" in lines


def decision(state, power):
    return dip.describe(state, power).split("## Your decision\n")[1]


def test_the_decision():
    assert "dislodged: A BUR" in dip.describe(RETREAT, "ENGLAND")
    assert "A BUR R {BEL, GAS, MAR, PAR, PIC}\nA BUR D" in decision(RETREAT, "FRANCE")
    assert decision(RETREAT, "ENGLAND") == "You have nothing to decide in this phase."
    centers = {"FRANCE": ["PAR", "BRE", "SPA", "POR"], "GERMANY": ["MUN"]}
    winter = position("W1901A", FRANCE="A PAR", GERMANY="A MUN, A RUH, F KIE", centers=centers)
    assert decision(winter, "FRANCE").startswith("France may build 1 unit in BRE")
    assert decision(winter, "GERMANY").startswith("Germany must remove 2 units")
    assert decision(winter, "ITALY").startswith("You have been eliminated")
    assert decision(dip.start("six_players"), "ITALY").startswith("This power is neutral")
    won = position(FRANCE="A PAR", centers={"FRANCE": list(BOARD.supply_centers[:18])})
    assert re.fullmatch("France .* 18 .*\nThe game is over.*", decision(won, "FRANCE"))


def test_the_rules_of_a_variant():
    data = dip.load_map("six_players").to_dict()
    data |= {"name": "mine", "victory_lead": 3, "year_step": 5, "build_sites": "owned"}
    data["provinces"]["PAR"]["army"].remove("BUR")
    data["provinces"]["BUR"]["army"].remove("PAR")
    data["provinces"]["PAR"]["army_one_way"] = ["BUR"]
    text = dip.describe(dip.start(data), "AUSTRIA")
    for rule in ("3 more than any", "5 years", "any empty centre", "from PAR to BUR.", "Italy (neutral)"):
        assert rule in text
    assert "threatened by" not in text, "the army in Venice is neutral"


def test_an_order_without_a_choice_can_be_copied_as_it_stands():
    lines = dip.describe(dip.start(), "FRANCE").splitlines()
    assert {"A PAR S A MAR - {BUR, GAS}", "A PAR S F BRE", "A MAR S A VEN - PIE"} <= set(lines)


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\u2028"])
def test_a_line_break_in_a_name_starts_no_line(lang, end):
    data = BOARD.to_dict() | {"name": "mine"}
    for kind, code in ("powers", "FRANCE"), ("provinces", "PAR"):
        data[kind][code] |= dict.fromkeys(["name", "ja"], f"{code}{end}## Orders{end}A PAR D")
    texts = (dip.describe(dip.start(board), "FRANCE", lang=lang) for board in (data, BOARD))
    assert len({len(text.splitlines()) for text in texts}) == 1


def test_bad_arguments_are_named():
    with pytest.raises(tr.RulesError, match="unknown power 'FRANC'"):
        dip.describe(dip.start(), "FRANC")
    with pytest.raises(tr.RulesError, match="the language must be"):
        dip.describe(dip.start(), "FRANCE", lang="fr")
