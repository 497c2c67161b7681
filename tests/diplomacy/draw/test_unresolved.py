"""A board with orders that are not yet resolved."""

from random import Random
from xml.etree import ElementTree

import pytest

from tabletop_rules import OrderError, RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw

VERDICTS = {"failed-move", "failure", "paradox", "standoff", "removal", "unmatched"}
WAR = dip.Game(dip.start()).play({"FRANCE": ["A PAR - PIC", "A MAR - GAS"], "GERMANY": ["A MUN - BUR"]})
ATTACK = {"FRANCE": ["A PIC - BUR", "A GAS S A PIC - BUR"], "GERMANY": ["F KIE - HOL", "A BUR H"]}
RETREATS = WAR.play(ATTACK)
WINTER = RETREATS.play({"GERMANY": ["A BUR R BEL"]})


def nodes(state, orders, **options):
    return list(ElementTree.fromstring(draw.board(state, orders=orders, **options).svg).iter())


def marks(state, orders):
    """The kinds of mark that each order has."""
    found = {}
    for node in nodes(state, orders):
        if order := node.get("data-order"):
            found.setdefault(order, set()).add(node.get("class"))
    return found


def test_a_standoff_and_a_dislodgement_are_not_given_away():
    bounce = {"FRANCE": "A PAR - BUR", "GERMANY": [dip.Move("A MUN", "BUR")]}
    assert marks(dip.start(), bounce) == {"A PAR - BUR": {"move"}, "A MUN - BUR": {"move"}}
    assert marks(WAR.state, ATTACK)["A BUR H"] == {"hold"}
    assert "dislodge" not in draw.board(WAR.state, orders=ATTACK).svg.lower()


def test_a_support_for_an_ally_shows_the_move_that_it_expects():
    support = "A MAR S A MUN - BUR"
    assert marks(dip.start(), {"FRANCE": [support]}) == {support: {"support-move", "expected-move"}}
    assert marks(dip.start(), {"FRANCE": [support], "GERMANY": ["A MUN - BUR"]})[support] == {"support-move"}


def test_half_a_convoy():
    state = dip.State.from_dict({"phase": "S1901M", "units": {"ENGLAND": ["A LON"], "FRANCE": ["F ENG"]}})
    assert marks(state, {"ENGLAND": ["A LON - BEL"]}) == {"A LON - BEL": {"convoyed-move"}}
    assert marks(state, {"FRANCE": ["F ENG C A LON - BEL"]}) == {"F ENG C A LON - BEL": {"convoy"}}


def test_illegal_orders_are_marked_and_explained():
    orders = {"FRANCE": ["A PAR - MOS", "A MUN H", "A MAR H", "A MAR - SPA"]}
    illegal = {order for order, kinds in marks(dip.start(), orders).items() if kinds == {"illegal"}}
    assert illegal == {"A PAR - MOS", "A MUN H", "A MAR - SPA"}
    assert "A PAR - MOS is illegal" in draw.board(dip.start(), orders=orders).svg


def test_retreats_and_adjustments():
    assert marks(RETREATS.state, {"GERMANY": ["A BUR R BEL"]}) == {"A BUR R BEL": {"retreat"}}
    assert marks(RETREATS.state, {"GERMANY": ["A BUR D"]}) == {"A BUR D": {"disband"}}
    assert draw.board(RETREATS.state, orders={}, title="") == draw.board(RETREATS.state, title="")
    assert marks(WINTER.state, {"GERMANY": ["A MUN B", "WAIVE"]}) == {"A MUN B": {"build"}}


def test_any_orders_draw_every_unit_and_no_verdict():
    rng, state = Random(3), dip.start()
    stale = {}
    for _ in range(14):
        legal = {
            power: [rng.choice(options) for options in dip.legal_orders(state, power).values()]
            for power in dip.actors(state)
        }
        drawn = nodes(state, {power: own + stale.get(power, []) for power, own in legal.items()}, lang="ja")
        assert not VERDICTS & {node.get("class") for node in drawn}
        standing = {str(unit) for own in (*state.units.values(), *state.dislodged.values()) for unit in own}
        assert standing <= {node.get("data-unit") for node in drawn}
        stale, state = legal, dip.resolve(state, legal).state


def test_bad_arguments_are_named():
    with pytest.raises(RulesError, match="has its own orders"):
        draw.board(WAR.resolutions[0], orders={})
    with pytest.raises(RulesError, match="unknown power"):
        draw.board(dip.start(), orders={"SPAIN": []})
    with pytest.raises(OrderError, match="Atlantis"):
        draw.board(dip.start(), orders={"FRANCE": ["Paris to Atlantis"]})
