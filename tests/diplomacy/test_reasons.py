import networkx as nx
import pytest
from helpers import play, position, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

BOARD = position(
    FRANCE="A PAR, A MAR, A PIC, F BRE, F ENG, F MAO, F GAS, A TUN, F WES",
    ENGLAND="A LON, F IRI",
)
# Austria is dislodged from Vienna by an attack from Tyrolia, and Bohemia is a standoff.
RETREAT = play(
    position(AUSTRIA="A VIE, A BUD", ITALY="A TYR, A TRI", GERMANY="A MUN, A SIL"),
    ITALY="A TYR - VIE, A TRI S A TYR - VIE",
    GERMANY="A MUN - BOH, A SIL - BOH",
).state
WINTER = position(
    "W1901A",
    RUSSIA="A WAR, F BOT",
    FRANCE="A BUR, A GAS",
    ITALY="A ROM",
    TURKEY="A CON",
    centers={"RUSSIA": ["MOS", "STP", "WAR"], "FRANCE": ["PAR"], "ITALY": ["NAP"], "TURKEY": ["CON", "BUL"]},
)
ILLEGAL = [
    (BOARD, "FRANCE", "A BUR H", "no-unit", "no unit in BUR"),
    (BOARD, "FRANCE", "A LON H", "foreign-unit", "belongs to England, not to France"),
    (BOARD, "FRANCE", "A PAR B", "wrong-phase", "a movement phase takes only"),
    (BOARD, "FRANCE", "A PAR H, A PAR - BUR", "already-ordered", "already has the order A PAR H"),
    (BOARD, "FRANCE", "A PAR - PAR", "same-province", "the province that it is in"),
    (BOARD, "FRANCE", "A MAR - SWI", "impassable", "SWI, which is impassable"),
    (BOARD, "FRANCE", "A MAR - LYO", "army-at-sea", "LYO is a sea"),
    (BOARD, "FRANCE", "F BRE - PAR", "fleet-inland", "PAR is inland"),
    (BOARD, "FRANCE", "A PAR - MUN", "not-adjacent", "MUN is not adjacent to PAR"),
    (BOARD, "FRANCE", "F WES - TYR", "fleet-inland", "Did you mean TYS?"),
    (BOARD, "FRANCE", "F GAS - MAR", "no-shared-coast", "GAS and MAR share no coastline"),
    (BOARD, "FRANCE", "F MAO - SPA", "coast-needed", "SPA/NC or SPA/SC"),
    (BOARD, "FRANCE", "F GAS - SPA/SC", "coast-out-of-reach", "only SPA/NC"),
    (BOARD, "FRANCE", "A PIC - NWY", "no-possible-convoy", "from PIC to NWY"),
    (BOARD, "FRANCE", "A PIC - BUR VIA", "no-possible-convoy", "from PIC to BUR. Without VIA"),
    (BOARD, "FRANCE", "F BRE - LON VIA", "fleet-convoyed", "F BRE is a fleet"),
    (BOARD, "FRANCE", "A PAR S A BUR", "no-unit-to-support", "no unit in BUR"),
    (BOARD, "FRANCE", "A PAR S A PAR - BUR", "supports-itself", "cannot support itself"),
    (BOARD, "FRANCE", "A PAR S A PIC - PAR", "support-against-itself", "into its own province"),
    (BOARD, "FRANCE", "F BRE S A PAR", "support-out-of-reach", "F BRE could not move to PAR"),
    (BOARD, "FRANCE", "A PAR S F GAS - BUR", "supported-move-illegal", "because BUR is inland"),
    (BOARD, "FRANCE", "F ENG S A LON - BEL", "needed-as-convoy", "needs F ENG to convoy"),
    (BOARD, "FRANCE", "A PIC C A LON - BEL", "army-convoys", "an army cannot convoy"),
    (BOARD, "FRANCE", "F BRE C A PIC - GAS", "not-at-sea", "BRE is a coastal province"),
    (BOARD, "FRANCE", "F ENG C A BEL - LON", "no-army-to-convoy", "no army in BEL"),
    (BOARD, "FRANCE", "F ENG C A PIC - PAR", "convoyed-move-illegal", "from PIC to PAR"),
    (BOARD, "FRANCE", "F MAO C A PIC - LON", "off-route", "from PIC to LON needs a fleet in MAO"),
    (RETREAT, "AUSTRIA", "A VIE H", "wrong-phase", "a retreat phase takes only"),
    (RETREAT, "AUSTRIA", "A BUD R SER", "not-dislodged", "A BUD was not dislodged"),
    (RETREAT, "AUSTRIA", "A VIE R BUD", "occupied", "occupied by A BUD"),
    (RETREAT, "AUSTRIA", "A VIE R TYR", "attackers-origin", "where its attacker came from"),
    (RETREAT, "AUSTRIA", "A VIE R BOH", "contested", "left empty by a standoff"),
    (dip.State.from_dict(RETREAT.to_dict()), "AUSTRIA", "A VIE R BOH", "retreat-barred", "not among its"),
    (WINTER, "ITALY", "F NAP B", "no-builds", "with 1 centre and 1 unit"),
    (WINTER, "RUSSIA", "WAIVE, A MOS B", "too-many-builds", "has 1 build, which earlier"),
    (WINTER, "RUSSIA", "A UKR B", "not-home-center", "UKR is not a home centre of Russia"),
    (WINTER, "RUSSIA", "A SEV B", "center-not-owned", "SEV is not a centre that Russia owns"),
    (WINTER, "RUSSIA", "A WAR B", "occupied", "occupied by A WAR"),
    (WINTER, "RUSSIA", "F STP B", "coast-needed", "STP/NC or STP/SC"),
    (WINTER, "RUSSIA", "F MOS B", "fleet-inland", "MOS is inland"),
    (WINTER, "RUSSIA", "A STP B, F STP/NC B", "already-built", "A STP B already builds there"),
    (WINTER, "TURKEY", "WAIVE", "nowhere-to-build", "no empty centre"),
    (WINTER, "RUSSIA", "F BOT D", "no-removals", "owes no removal"),
    (WINTER, "FRANCE", "A BUR D, A GAS D", "too-many-removals", "owes 1 removal, which earlier"),
]


@pytest.mark.parametrize(
    ("state", "power", "orders", "reason", "words"), ILLEGAL, ids=[it[2] for it in ILLEGAL]
)
def test_each_way_of_being_illegal(state, power, orders, reason, words):
    result = play(state, **{power: orders})
    outcome = result.outcomes[orders.count(",")]
    assert (outcome.status, outcome.reason) == ("illegal", reason)
    assert words in result.explain(outcome)
    [problem] = dip.check(state, power, orders.split(", "))
    assert (problem.kind, problem.message) == (reason, result.explain(outcome))


def test_no_illegal_reason_is_untested():
    assert {row[3] for row in ILLEGAL} == {reason for reason in dip.Reason if reason.status == "illegal"}


def test_a_bounce_names_the_rival_and_both_strengths():
    result = play(dip.start(), FRANCE="A PAR - BUR, A MAR S A PAR - BUR", GERMANY="A MUN - BUR")
    assert result.explain("mun") == (
        "A MUN - BUR failed: its attack of 1 did not beat A PAR - BUR, which had 2 with support from MAR."
    )
    outcome = result.outcome("MUN")
    assert (len(result.outcomes), outcome.power, outcome.reason) == (3, "GERMANY", dip.Reason.BOUNCED)
    assert texts(outcome.causes) == ["A PAR - BUR", "A MAR S A PAR - BUR"]
    assert (outcome.strength.value, outcome.opposition.kind, outcome.opposition.value) == (1, "prevent", 2)
    assert result.explain("BUR") == f"{result.explain('PAR')} {result.explain('MUN')}"
    assert result.explain("VIE") == "A VIE had no legal order, so it held."
    assert result.explain("SPA") == "No order concerned SPA."
    with pytest.raises(tr.RulesError, match="unknown province"):
        result.explain("XYZ")


def test_a_cut_support_is_mentioned_where_it_was_missed():
    state = position(FRANCE="A PAR, A MAR", GERMANY="A BUR", ITALY="A PIE")
    result = play(state, FRANCE="A PAR - BUR, A MAR S A PAR - BUR", ITALY="A PIE - MAR")
    assert result.explain("MAR") == "A MAR S A PAR - BUR failed: the support was cut by A PIE - MAR."
    assert result.explain("PAR").endswith("which had 1. Support from MAR for A PAR - BUR was cut.")
    assert list(result.graph().successors("A PAR - BUR")) == ["A MAR S A PAR - BUR"]
    assert list(result.graph().successors("A MAR S A PAR - BUR")) == ["A PIE - MAR"]


def test_no_power_dislodges_its_own_unit_or_helps_to():
    state = position(FRANCE="A PAR, A MAR, A BUR", GERMANY="A MUN")
    result = play(state, FRANCE="A PAR - BUR, A MAR S A MUN - BUR", GERMANY="A MUN - BUR")
    assert result.outcome("PAR").reason == "own-unit"
    assert "Support from MAR did not count" in result.explain("MUN")


def test_a_hold_between_two_stronger_attacks():
    state = position(FRANCE="A PAR, A MAR", GERMANY="A MUN, A RUH", ITALY="A BUR")
    result = play(
        state, FRANCE="A PAR - BUR, A MAR S A PAR - BUR", GERMANY="A MUN - BUR, A RUH S A MUN - BUR"
    )
    assert "the attacks on it, A MUN - BUR and A PAR - BUR, stood each other off" in result.explain("BUR")


def test_a_powers_own_attack_can_save_its_unit():
    state = position(GERMANY="A KIE, A BER, A MUN", FRANCE="A HOL, A RUH")
    result = play(
        state, GERMANY="A BER - KIE, A MUN S A BER - KIE", FRANCE="A HOL - KIE, A RUH S A HOL - KIE"
    )
    assert "A BER - KIE and A HOL - KIE, stood each other off" in result.explain("KIE")


def test_a_convoy_that_carried_nothing_says_so():
    result = play(position(ITALY="A TRI, F ADR, F ION"), ITALY="A TRI - TUN, F ADR C A TRI - TUN")
    assert (result.outcome("ADR").status, result.outcome("ADR").reason) == ("succeeds", "available")
    assert "A TRI did not cross" in result.explain("ADR")


def test_an_order_for_a_destroyed_unit_is_not_turned_into_one_for_its_attacker():
    state = position("S1901R", FRANCE="A POR", dislodged={"ITALY": ["A VEN"]})
    assert (
        play(state, GERMANY="F POR D")
        .explain("POR")
        .startswith("F POR D is illegal: Germany has no dislodged")
    )


def test_a_dislodged_unit_without_an_order_is_reported():
    result = play(position(RUSSIA="A ARM, A SMY", TURKEY="A SYR"), RUSSIA="A ARM - SYR, A SMY S A ARM - SYR")
    assert texts(result.dislodged["TURKEY"]) == ["A SYR"]
    assert str(result.outcome("SYR").dislodged_by) == "A ARM - SYR"
    assert "A SYR was dislodged by A ARM - SYR and is destroyed" in result.explain()


def test_a_disrupted_convoy():
    state = position(ENGLAND="A LON, F NTH", GERMANY="F HEL, F SKA")
    result = play(
        state, ENGLAND="A LON - BEL, F NTH C A LON - BEL", GERMANY="F HEL - NTH, F SKA S F HEL - NTH"
    )
    assert [outcome.reason for outcome in result.outcomes] == ["disrupted", "disrupted", "moved", "supported"]
    assert texts(result.outcome("LON").causes) == ["F NTH C A LON - BEL"]
    assert nx.has_path(result.graph(), "A LON - BEL", "F SKA S F HEL - NTH")
    assert nx.is_directed_acyclic_graph(result.graph())
    assert result.graph().graph["knots"] == []


def test_a_paradox_is_a_marked_knot():
    state = position(TURKEY="A SMY, F AEG", ITALY="F GRE, F ION")
    result = play(state, TURKEY="A SMY - GRE, F AEG C A SMY - GRE", ITALY="F GRE S F ION - AEG, F ION - AEG")
    assert (result.outcome("SMY").reason, result.outcome("AEG").reason) == ("paradox", "paradox")
    assert "Szykman" in result.explain("SMY")
    graph = result.graph()
    knot = ("F AEG C A SMY - GRE", "F GRE S F ION - AEG", "F ION - AEG")
    assert graph.graph["knots"] == [knot]
    assert nx.is_strongly_connected(graph.subgraph(knot))
    assert dict(graph.nodes(data="knot")) == {"A SMY - GRE": None} | dict.fromkeys(knot, "paradox")


def test_a_ring_is_a_marked_knot():
    result = play(dip.start(), TURKEY="F ANK - CON, A CON - SMY, A SMY - ANK")
    assert {outcome.reason for outcome in result.outcomes} == {"circular-movement"}
    assert set(dict(result.graph().nodes(data="knot")).values()) == {"circular-movement"}


def test_automatic_disbands_and_removals_are_outcomes():
    [disband] = play(RETREAT).outcomes
    assert (disband.power, str(disband.order), disband.automatic) == ("AUSTRIA", "A VIE D", True)
    result = play(WINTER)
    [removal] = result.outcomes
    assert (str(removal.order), removal.reason, removal.automatic) == ("A BUR D", "civil-disorder", True)
    assert "1 step; ties go to" in result.explain("BUR")
    assert (result.to_dict()["orders"], result.to_dict()["results"]) == ({}, {})
