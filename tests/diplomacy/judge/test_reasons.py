import networkx as nx
import pytest
from helpers import map_of, play, position, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._judge import movement
from tabletop_rules.diplomacy._judge.legality import why_illegal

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
VARIANT = dip.start(
    {
        "name": "variant",
        "extends": "standard",
        "powers": {"ITALY": {"neutral": True}},
        "provinces": {
            "PAR": {"army": ["BRE", "GAS", "PIC"]},
            "BUR": {"army": ["BEL", "GAS", "MAR", "MUN", "PIC", "RUH"], "army_one_way": ["PAR"]},
        },
    }
)
ILLEGAL = [
    (BOARD, "FRANCE", "A BUR H", "no-unit", "no unit in BUR"),
    (BOARD, "FRANCE", "A LON H", "foreign-unit", "belongs to England, not to France"),
    (BOARD, "FRANCE", "A PAR B", "wrong-phase", "a movement phase takes only"),
    (BOARD, "FRANCE", "A BUR B", "wrong-phase", "a movement phase takes only"),
    (BOARD, "FRANCE", "A PAR H, A PAR - BUR", "already-ordered", "already has the order A PAR H"),
    (BOARD, "FRANCE", "A PAR - PAR", "same-province", "the province that it is in"),
    (BOARD, "FRANCE", "A MAR - SWI", "impassable", "SWI, which is impassable"),
    (BOARD, "FRANCE", "A MAR - LYO", "army-at-sea", "LYO is a sea"),
    (BOARD, "FRANCE", "A MAR - LYO VIA", "army-at-sea", "LYO is a sea"),
    (BOARD, "FRANCE", "F BRE - PAR", "fleet-inland", "PAR is inland"),
    (BOARD, "FRANCE", "A PAR - MUN", "not-adjacent", "MUN is not adjacent to PAR"),
    (BOARD, "FRANCE", "A PAR - BEL", "not-adjacent", "BEL is not adjacent to PAR"),
    (BOARD, "FRANCE", "F WES - TYR", "fleet-inland", "Did you mean TYS?"),
    (VARIANT, "FRANCE", "A PAR - BUR", "one-way", "one-way, from BUR to PAR"),
    (VARIANT, "ITALY", "A ROM H", "neutral", "Italy is a neutral power"),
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
    (BOARD, "FRANCE", "F ENG C A PIC - MAO", "convoyed-move-illegal", "MAO"),
    (BOARD, "FRANCE", "F MAO C A PIC - LON", "off-route", "from PIC to LON needs a fleet in MAO"),
    (RETREAT, "AUSTRIA", "A VIE H", "wrong-phase", "a retreat phase takes only"),
    (RETREAT, "AUSTRIA", "A SER R GRE", "no-unit", "no dislodged unit in SER"),
    (RETREAT, "AUSTRIA", "A VIE D, A VIE R GAL", "already-ordered", "already has the order A VIE D"),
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
    (WINTER, "ITALY", "A ROM D", "no-removals", "owes no removal"),
    (WINTER, "FRANCE", "A BUR D, A BUR D", "already-ordered", "already has the order A BUR D"),
    (WINTER, "FRANCE", "A BUR D, A GAS D", "too-many-removals", "owes 1 removal, and earlier"),
]


@pytest.mark.parametrize(
    ("state", "power", "orders", "reason", "words"), ILLEGAL, ids=[row[2] for row in ILLEGAL]
)
def test_each_way_of_being_illegal(state, power, orders, reason, words):
    result = play(state, **{power: orders})
    outcome = result.outcomes[orders.count(",")]
    assert (outcome.power, outcome.status, outcome.reason) == (power, "illegal", reason)
    assert words in result.explain(outcome)
    [problem] = dip.check(state, power, orders.split(", "))
    assert (problem.kind, problem.message) == (reason, result.explain(outcome))


def test_no_illegal_reason_is_untested():
    assert {row[3] for row in ILLEGAL} == {reason for reason in dip.Reason if reason.status == "illegal"}


def battle(rules="datc3", **orders):
    """Play orders on a board that has just the units that they are for."""
    units = {power: ", ".join(order[:5] for order in own.split(", ")) for power, own in orders.items()}
    result = play(position(rules=rules, **units), **orders)
    assert all(
        outcome.power == result.before.power_at(outcome.order.unit.province) for outcome in result.outcomes
    )
    return result


CROSSING = "A SMY - GRE, F AEG C A SMY - GRE"
PARADOX = {"TURKEY": CROSSING, "ITALY": "F GRE S F ION - AEG, F ION - AEG"}
# Orders; then for some provinces the reason, and the provinces of the orders behind it.
CAUSES = {
    "a landing rests on its fleet and its support": (
        {"TURKEY": f"{CROSSING}, A SER S A SMY - GRE"},
        {"SMY": "moved SER AEG", "AEG": "convoyed", "SER": "supported SMY"},
    ),
    "an army that walks owes nothing to its fleets": (
        {
            "rules": "1971",
            "RUSSIA": "A SWE - DEN, F BAL C A SWE - DEN, F SKA C A SWE - DEN, F HEL S A SWE - DEN",
            "GERMANY": "A DEN - SWE, F BER - BAL, F PRU S F BER - BAL",
        },
        {"SWE": "moved HEL DEN", "SKA": "available SWE"},
    ),
    "a landing owes nothing to a route that was lost": (
        {
            "ENGLAND": "A LON - BEL, F ENG C A LON - BEL, F NTH C A LON - BEL",
            "GERMANY": "F HEL - NTH, F SKA S F HEL - NTH",
        },
        {"LON": "moved ENG"},
    ),
    "a broken chain names the link that broke, and the army is no attacker": (
        {
            "ITALY": "A TRI - TUN, F ADR C A TRI - TUN, F ION C A TRI - TUN",
            "TURKEY": "F AEG - ION, F EAS S F AEG - ION, A TUN H",
            "FRANCE": "A NAF - TUN",
        },
        {"TRI": "disrupted ION", "TUN": "held NAF"},
    ),
    "a fleet off the route that was ordered carries nothing": (
        {"ENGLAND": "A WAL - BRE, F ENG C A WAL - BRE, F IRI C A WAL - BRE, F MAO H"},
        {"WAL": "moved ENG", "ENG": "convoyed", "IRI": "available WAL ENG"},
    ),
    "a fleet on a route that was broken carries nothing": (
        {
            "ENGLAND": "A WAL - BRE, F ENG C A WAL - BRE, F IRI C A WAL - BRE, F MAO C A WAL - BRE",
            "FRANCE": "F POR - MAO, F GAS S F POR - MAO",
        },
        {"WAL": "moved ENG", "ENG": "convoyed", "IRI": "available WAL ENG"},
    ),
    "two whole routes both carry the army": (
        {"ENGLAND": "A WAL - BRE, F ENG C A WAL - BRE, F IRI C A WAL - BRE, F MAO C A WAL - BRE"},
        {"WAL": "moved ENG IRI MAO", "ENG": "convoyed", "IRI": "convoyed", "MAO": "convoyed"},
    ),
    "half a chain carries nothing": (
        {"ITALY": "A TRI - TUN, F ADR C A TRI - TUN, F ION C A TRI - GRE"},
        {"TRI": "no-convoy ADR", "ADR": "available TRI", "ION": "unmatched-convoy TRI"},
    ),
    "a support for another move is unmatched": (
        {"FRANCE": "A PAR - PIC, A MAR S A PAR - BUR"},
        {"MAR": "unmatched-support PAR"},
    ),
    "a fleet in a paradox fails with its knot, and its army with it": (
        PARADOX,
        {"AEG": "paradox AEG GRE ION", "SMY": "paradox AEG", "GRE": "supported ION"},
    ),
    "a printed rule protects a support from an army that arrives": (
        {"rules": "2000", **PARADOX, "RUSSIA": "F EAS S F AEG"},
        {"GRE": "protected SMY"},
    ),
    "a support needs no protection from its own power's army": (
        {"rules": "2000", "TURKEY": f"{CROSSING}, F GRE S F ION - AEG", "ITALY": "F ION - AEG"},
        {"GRE": "supported ION"},
    ),
    "a support is also protected when it breaks the convoy": (
        {"rules": "2000", **PARADOX},
        {"GRE": "protected SMY", "AEG": "disrupted ION GRE", "SMY": "disrupted AEG"},
    ),
    "an attack from the target leaves a support standing": (
        {"FRANCE": "A PAR - BUR, A MAR S A PAR - BUR", "GERMANY": "A BUR - MAR"},
        {"MAR": "supported PAR"},
    ),
    "so does an attack by its own power": (
        {"FRANCE": "A PAR H, A BUR S A PAR, A MAR - BUR"},
        {"BUR": "supported PAR", "MAR": "own-unit BUR", "PAR": "held"},
    ),
    "a cut support names only the attacker that cut it": (
        {"FRANCE": "A PIC - PAR, A BUR S A PIC - PAR", "GERMANY": "A MUN - BUR, A PAR - BUR"},
        {"BUR": "cut MUN"},
    ),
    "a dislodged unit names the winner alone": (
        {"FRANCE": "A PAR - BUR, A MAR S A PAR - BUR", "GERMANY": "A MUN - BUR", "ITALY": "A BUR H"},
        {"BUR": "dislodged PAR MAR"},
    ),
    "each move of a ring rests on all": (
        {"TURKEY": "F ANK - CON, A CON - SMY, A SMY - ANK"},
        {"CON": "circular-movement ANK CON SMY"},
    ),
}


@pytest.mark.parametrize("name", CAUSES)
def test_an_outcome_names_the_orders_behind_it(name):
    orders, expected = CAUSES[name]
    result = battle(**orders)
    for province, words in expected.items():
        outcome = result.outcome(province)
        assert [outcome.reason, *(cause.unit.province for cause in outcome.causes)] == words.split()


# Orders and a province; then both sides as their unit's province, kind, value and supporters.
STRENGTHS = {
    "a head-to-head battle is attack against defence": (
        {"FRANCE": "A BUR - MUN", "GERMANY": "A MUN - BUR, A RUH S A MUN - BUR"},
        "BUR", "BUR attack 1", "MUN defend 2 RUH",
    ),
    "the winner's power does not support the loser's attack": (
        {
            "FRANCE": "A BUR - MUN",
            "GERMANY": "A MUN - BUR, A MAR S A MUN - BUR, A RUH S A MUN - BUR, A KIE S A BUR - MUN",
        },
        "BUR", "BUR attack 1", "MUN defend 3 MAR RUH",
    ),
    "the strongest rival is the opposition, and a cut support is left out": (
        {
            "FRANCE": "A PAR - BUR, A MAR S A PAR - BUR",
            "GERMANY": "A MUN - BUR, A RUH S A MUN - BUR",
            "ITALY": "A BUR H, A PIE - MAR",
        },
        "PAR", "PAR attack 1", "MUN prevent 2 RUH",
    ),
    "an attack on a unit of its own power has no strength": (
        {"FRANCE": "A PAR - BUR, A BUR H", "ITALY": "A MAR S A PAR - BUR"},
        "PAR", "PAR attack 0", "BUR hold 1",
    ),
    "an attack meets a hold": (
        {"FRANCE": "A BUR - MUN", "GERMANY": "A MUN H, A RUH S A MUN"},
        "BUR", "BUR attack 1", "MUN hold 2 RUH",
    ),
    "a hold meets an attack": (
        {"FRANCE": "A BUR - MUN", "GERMANY": "A MUN H, A RUH S A MUN"},
        "MUN", "MUN hold 2 RUH", "BUR attack 1",
    ),
    "a unit whose move fails holds with 1, whoever supported the move": (
        {"FRANCE": "A BUR - MUN", "GERMANY": "A MUN - KIE, A RUH S A MUN - KIE, A KIE H"},
        "BUR", "BUR attack 1", "MUN hold 1",
    ),
    "a power's support counts against its unit that leaves": (
        {"FRANCE": "A BUR - MUN", "GERMANY": "A MUN - KIE, A RUH S A BUR - MUN", "ITALY": "A TYR - MUN"},
        "BUR", "BUR attack 2 RUH", "TYR prevent 1",
    ),
    "and not against its unit that stays": (
        {"FRANCE": "A BUR - MUN", "GERMANY": "A MUN H, A RUH S A BUR - MUN"},
        "BUR", "BUR attack 1", "MUN hold 1",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", STRENGTHS)
def test_a_battle_gives_the_strength_of_both_sides(name):
    orders, province, *expected = STRENGTHS[name]
    outcome = battle(**orders).outcome(province)
    assert [
        [
            side.order.unit.province,
            side.kind,
            str(side.value),
            *(support.unit.province for support in side.supports),
        ]
        for side in (outcome.strength, outcome.opposition)
    ] == [words.split() for words in expected]


def test_a_unit_that_leaves_is_neither_dislodged_nor_in_the_way():
    leaver, follower = battle(FRANCE="A BUR - PAR", GERMANY="A MUN - BUR").outcomes
    assert (leaver.dislodged_by, follower.reason, follower.opposition) == (None, "moved", None)


def test_a_coast_in_the_support_of_an_army_is_ignored():
    state = position(FRANCE="A GAS, A MAR", ITALY="A SPA")
    army, supporter = state.unit_at("GAS"), state.unit_at("MAR")
    result = dip.resolve(
        state, {"FRANCE": [dip.Move(army, "SPA"), dip.SupportMove(supporter, army, "SPA/NC")]}
    )
    assert [outcome.reason for outcome in result.outcomes] == ["moved", "supported"]


def test_each_adjustment_has_its_own_reason():
    result = play(WINTER, RUSSIA="A MOS B", FRANCE="A GAS D")
    assert (result.outcome("MOS").reason, result.outcome("GAS").reason) == ("built", "removed")
    assert play(WINTER, RUSSIA="WAIVE").outcomes[0].reason == "waived"


def test_no_army_is_built_in_a_centre_at_sea():
    provinces = {code: {"terrain": "sea", "supply_center": True, "fleet": []} for code in ("REEF", "BANK")}
    board = dip.load_map({"name": "reef", "powers": {"RED": {"home": ["REEF"]}}, "provinces": provinces})
    state = position("W1901A", map=board, centers={"RED": ["REEF"]})
    assert play(state, RED="A REEF B").outcomes[0].reason == "army-at-sea"


def test_a_barred_retreat_tells_the_attackers_origin_from_a_standoff():
    state = battle(
        FRANCE="A BUR - MUN, A RUH S A BUR - MUN", GERMANY="A MUN H", ITALY="A TYR - BOH, A SIL - BOH"
    ).state
    outcomes = play(state, GERMANY="A MUN R BUR, A MUN R BOH").outcomes
    assert [outcome.reason for outcome in outcomes] == ["attackers-origin", "contested", "disbanded"]


def test_retreats_to_one_province_name_each_other_and_no_power_orders_anothers():
    state = position("S1901R", dislodged={"AUSTRIA": ["A VEN"], "ITALY": ["A ROM"]})
    result = play(state, AUSTRIA="A VEN R APU", ITALY="A VEN D, A ROM R APU")
    assert [(outcome.power, outcome.reason, texts(outcome.causes)) for outcome in result.outcomes] == [
        ("AUSTRIA", "bounced", ["A ROM R APU"]),
        ("ITALY", "foreign-unit", []),
        ("ITALY", "bounced", ["A VEN R APU"]),
    ]


@pytest.mark.parametrize(
    ("units", "reasons"),
    [
        ("A WEST, F PORT", "moved convoyed"),
        ("A WEST, A PORT", "no-possible-convoy army-convoys"),
        ("A WEST", "no-possible-convoy no-unit"),
    ],
)
def test_only_a_fleet_in_a_port_can_convoy(units, reasons):
    port = {"terrain": "port", "army": [], "fleet": ["WEST", "EAST"]}
    shore = {"terrain": "coast", "army": [], "fleet": ["PORT"]}
    provinces = {"WEST": shore, "PORT": port, "EAST": shore}
    board = dip.load_map({"name": "strait", "powers": {"RED": {}}, "provinces": provinces})
    result = play(position(map=board, RED=units), RED="A WEST - EAST, F PORT C A WEST - EAST")
    assert [outcome.reason for outcome in result.outcomes] == reasons.split()


def test_civil_disorder_removes_the_units_of_a_power_without_a_home():
    state = position("W1901A", map=map_of([], ["WEST"], []), rules="dptg", RED="A WEST")
    [removal] = play(state).outcomes
    assert (str(removal.order), removal.reason) == ("A WEST D", "civil-disorder")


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


@pytest.mark.parametrize("order", ["A PAR - BUR", "A PAR H", "A PAR S A MAR - BUR", "A PAR S F BRE"])
def test_whatever_why_illegal_refuses_is_not_carried_out(monkeypatch, order):
    def paris_is_frozen(state, power, order):
        return dip.Reason.IMPASSABLE if order.unit.province == "PAR" else why_illegal(state, power, order)

    monkeypatch.setattr(movement, "why_illegal", paris_is_frozen)
    result = play(dip.start(), FRANCE=f"{order}, A MAR - BUR", GERMANY="A MUN - BUR")
    assert [outcome.reason for outcome in result.outcomes] == ["impassable", "bounced", "bounced"]
    assert result.state.units == result.before.units
    assert result.outcome("PAR").automatic
