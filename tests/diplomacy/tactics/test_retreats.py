"""`hold` and `centers` must survive the enemy's retreats. Each expected value comes from the rules."""

import pytest
from brute_force import check_winner
from helpers import play, position, texts

from tabletop_rules.diplomacy import tactics
from tabletop_rules.diplomacy.tactics import Goal

ON_BURGUNDY = "A GAS - BUR, A PIC S A GAS - BUR"
ON_HOLLAND = "A RUH - HOL, F HEL S A RUH - HOL"
FROM_BELGIUM = "A BEL - HOL, F NTH C A BEL - HOL, F HEL S A BEL - HOL"


def turn(owned, french, german, **keys):
    """Each unit is where its order says."""
    orders = {"FRANCE": french, "GERMANY": german}
    units = {
        power: ", ".join(" ".join(order.split()[:2]) for order in text.split(", "))
        for power, text in orders.items()
    }
    return play(position(centers={"FRANCE": owned.split()}, **units, **keys), **orders)


def most_centers(result):
    """What `met` says, which both teams' circuits must say too."""
    count = max(count for count in range(10) if Goal(centers=count).met(result, "FRANCE"))
    check_winner(result, ["FRANCE"], Goal(centers=count), met=True)
    check_winner(result, ["FRANCE"], Goal(centers=count + 1), met=False)
    return count


#: France's centres, the orders of France and of Germany, and how many centres France is then sure of.
TURNS = {
    "one unit takes one of two": ("PAR MAR", ON_BURGUNDY, "A BUR H", 1),
    "two units take one": ("BEL BRE", f"{ON_BURGUNDY}, {ON_HOLLAND}", "A BUR H, A HOL H", 2),
    "two units take two": ("BEL PAR", f"{ON_BURGUNDY}, {ON_HOLLAND}", "A BUR H, A HOL H", 1),
    "the attacker's origin": ("PAR", "A PAR - BUR, A PIC S A PAR - BUR", "A BUR H", 1),
    "a standoff": ("BEL", f"{ON_BURGUNDY}, F ENG - BEL", "A BUR - BEL", 1),
    "no convoy, so no standoff": ("BEL", f"{ON_BURGUNDY}, A WAL - BEL, F ENG H", "A BUR H", 0),
    "either coast": ("SPA", "F IRI - MAO, F ENG S F IRI - MAO", "F MAO H", 0),
    "from the far coast": ("MAR", "F POR - SPA/NC, F MAO S F POR - SPA/NC", "F SPA/NC H", 2),
    "from the near coast": ("MAR", "F POR - SPA/SC, F MAO S F POR - SPA/SC", "F SPA/SC H", 1),
    "the side does not capture": ("", "A HOL H", ON_HOLLAND, 0),
    "the side does not bounce": ("BEL", f"{ON_BURGUNDY}, A HOL H, A KIE H", f"A BUR H, {ON_HOLLAND}", 1),
    "a centre that is not the side's": ("KIE", f"{ON_BURGUNDY}, A HOL H", f"A BUR H, {ON_HOLLAND}", 1),
    "one unit takes one of three": ("BEL PAR MAR", ON_BURGUNDY, "A BUR H", 2),
}


@pytest.mark.parametrize("phase", ["S1901M", "F1901M"])
@pytest.mark.parametrize(("owned", "french", "german", "count"), TURNS.values(), ids=TURNS)
def test_centers_after_the_retreats(owned, french, german, count, phase):
    assert most_centers(turn(owned, french, german, phase=phase)) == count


@pytest.mark.parametrize(("rules", "count"), [("datc3", 1), ("webdiplomacy", 2), ("1971", 2)])
def test_the_rules_say_whether_an_attacker_came_by_convoy_and_left_its_origin_open(rules, count):
    assert most_centers(turn("BEL", FROM_BELGIUM, "A HOL H", rules=rules)) == count


def test_the_sides_dislodged_unit_does_not_bar_a_held_province():
    """Both dislodged armies could retreat to Belgium, but only the French one to Kiel."""
    result = turn("", f"{ON_BURGUNDY}, A HOL H", f"A BUR H, {ON_HOLLAND}")
    check_winner(result, ["FRANCE"], Goal(hold="BEL"), met=False)
    check_winner(result, ["FRANCE"], Goal(hold="KIE"), met=True)


def test_an_enemy_spoils_one_capture_and_then_retreats_to_another_center():
    """Munich falls. Its army can stand the fleet off in Kiel and still reach Berlin, so Kiel is a guess."""
    owned = {"FRANCE": ["BEL", "BER", "HOL", "MAR", "PAR", "VIE"]}
    state = position("F1901M", FRANCE="A BUR, A BOH, F HOL", GERMANY="A MUN", centers=owned)
    goal = Goal(centers=7)
    result = tactics.refute(state, "FRANCE", goal, ["A BUR - MUN", "A BOH S A BUR - MUN", "F HOL - KIE"])
    assert texts(result.orders["GERMANY"]) == ["A MUN - KIE"]
    assert len(play(result.state, GERMANY="A MUN R BER").state.centers["FRANCE"]) == 6
    assert tactics.guarantee(state, "FRANCE", goal) is None
    assert tactics.odds(state, "FRANCE", goal).value == 0.5


def test_an_enemy_opens_a_held_province_and_then_retreats_to_it():
    """Burgundy is left only if Picardy cuts the support of Paris, and so it cannot move there itself."""
    state = position(FRANCE="A BUR, A SPA, A BRE, A PAR, A BEL, F ENG", GERMANY="A PIC")
    standoff = ["A BUR - GAS", "A SPA S A BUR - GAS", "A BRE - GAS", "A PAR S A BRE - GAS"]
    result = tactics.refute(
        state, "FRANCE", Goal(hold="BUR"), [*standoff, "A BEL - PIC", "F ENG S A BEL - PIC"]
    )
    assert texts(result.orders["GERMANY"]) == ["A PIC - PAR"]
    assert play(result.state, GERMANY="A PIC R BUR").state.power_at("BUR") == "GERMANY"


def test_a_proof_never_rests_on_the_sides_own_retreat():
    """An army that stays in Holland is dislodged. It must move to Belgium, which neither enemy can reach."""
    state = position("F1901M", FRANCE="A HOL", GERMANY="F HEL, A KIE", centers={"FRANCE": []})
    result = tactics.refute(state, "FRANCE", Goal(centers=1), ["A HOL H"])
    assert result.state.power_at("HOL") == "GERMANY"
    assert texts(tactics.guarantee(state, "FRANCE", Goal(centers=1))["FRANCE"]) == ["A HOL - BEL"]


def test_a_refutation_rests_on_a_retreat_only_if_it_must():
    state = position(FRANCE="A GAS, A PIC", GERMANY="A BUR")
    result = tactics.refute(state, "FRANCE", Goal(hold="PAR"), ON_BURGUNDY.split(", "))
    assert result.state.power_at("PAR") == "GERMANY"
