"""What the picture of a board shows, read back from its SVG."""

import math
import os
import random
import re
import runpy
import subprocess
import sys

import pandas as pd
import pytest
from helpers import ROOT, play, position, random_phases, random_position
from pictures import LAYOUT, OTHER_MAPS, Drawn, hover, packed, place

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw
from tabletop_rules.diplomacy.draw._geometry.layout import Box
from tabletop_rules.diplomacy.draw._palette import power_colours


def test_the_opening_board():
    drawn = Drawn(dip.start())
    assert (len(drawn.of_class("army")), len(drawn.of_class("fleet"))) == (13, 9)
    assert [len(drawn.having(f"data-{kind}")) for kind in ("province", "label", "center")] == [75, 75, 34]
    assert drawn.fill("PAR") == drawn.fill("MAR") != drawn.fill("BUR")
    assert (
        len({drawn.fill(code) for code in ("PAR", "LON", "BER", "ROM", "VIE", "MOS", "ANK", "SPA", "NTH")})
        == 9
    )
    assert hover(drawn.having("data-province")["PAR"]) == "Paris (PAR)\nSupply centre of France"
    assert drawn.words("title") == ["Spring 1901 movement"]
    assert drawn.words("legend")[-5:] == ["Russia 4", "Turkey 3", "Army", "Fleet", "Supply centre"]
    assert len(drawn.svg) < 80_000


def test_a_centre_shows_its_owner_and_other_land_who_stands_in_it():
    drawn = Drawn(position(GERMANY="A PAR, A GAS"))
    assert drawn.fill("PAR") == drawn.fill("MAR")
    assert drawn.fill("GAS") == drawn.fill("RUH") != drawn.fill("PIC")


def test_states_and_resolutions_show_themselves():
    result = play(dip.start(), FRANCE="A PAR - BUR")
    assert result._repr_svg_() == draw.board(result).svg != result.before._repr_svg_()
    assert result.state._repr_svg_() == draw.board(result.state).svg


def test_fleets_stand_on_their_coast_and_sail_to_the_one_that_they_reach():
    drawn = Drawn(play(position(RUSSIA="F STP/NC", FRANCE="F GAS"), FRANCE="F GAS - SPA"))
    assert place(drawn.having("data-unit")["F STP/NC"]) == LAYOUT.units["STP/NC"]
    assert place(drawn.of_class("move")[0][-1]) == LAYOUT.units["SPA/NC"]


def test_each_kind_of_order_has_its_marks():
    state = position(
        FRANCE="A PAR, A MAR, A GAS, F BRE, A SPA",
        GERMANY="A BUR, A MUN, A BER, A KIE",
        ITALY="A TYR, F ION, A TUN, F TYS",
        RUSSIA="A WAR, A MOS",
    )
    expected = {
        "FRANCE": {
            "A PAR - BUR": {"move"},
            "A MAR S A PAR - BUR": {"support-move"},
            "A GAS S A MAR": {"support-hold"},
            "F BRE H": {"hold"},
            "A SPA - MOS": {"illegal"},
        },
        "GERMANY": {
            "A BUR H": {"dislodged"},
            "A MUN S A BUR": {"support-hold", "failure"},
            "A BER - SIL": {"failed-move", "standoff"},
            "A KIE S A BER - MUN": {"support-move", "unmatched"},
        },
        "ITALY": {
            "A TYR - MUN": {"failed-move"},
            "A TUN - GRE": {"convoyed-move"},
            "F ION C A TUN - GRE": {"convoy"},
            "F TYS C A TUN - ROM": {"convoy", "unmatched"},
        },
        "RUSSIA": {"A WAR - SIL": {"failed-move"}},
    }
    drawn = Drawn(dip.resolve(state, {power: list(own) for power, own in expected.items()}))
    assert {
        power: {order: drawn.marks(order) for order in own} for power, own in expected.items()
    } == expected
    assert drawn.marks("A MOS H") == set()
    assert [place(mark) for mark in drawn.of_class("standoff")] == [LAYOUT.units["SIL"]]
    assert {"Standoff", "Dislodged", "Illegal: A SPA - MOS"} < set(drawn.words("legend"))
    assert "Build" not in drawn.words("legend")


def test_no_standoff_is_drawn_if_one_unit_enters_or_the_defender_alone_keeps_them_out():
    state = position(FRANCE="A PAR, A MAR", GERMANY="A MUN", ITALY="A VEN", AUSTRIA="A TRI, A BUD, A VIE")
    result = play(
        state,
        FRANCE="A PAR - BUR, A MAR S A PAR - BUR",
        GERMANY="A MUN - BUR",
        ITALY="A VEN - TRI",
        AUSTRIA="A VIE S A TRI, A BUD - TRI",
    )
    assert Drawn(result).of_class("standoff") == []


def passes(mark, province):
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", mark.find("{*}path").get("d"))]
    return (
        min(
            math.dist(point, LAYOUT.units[province])
            for point in zip(numbers[::2], numbers[1::2], strict=True)
        )
        < 12
    )


def test_a_convoyed_army_follows_the_route_that_stayed_open():
    state = position(ENGLAND="A LON, F ENG, F NTH", FRANCE="F BRE, F MAO")
    result = play(
        state,
        ENGLAND="A LON - BEL, F ENG C A LON - BEL, F NTH C A LON - BEL",
        FRANCE="F BRE - ENG, F MAO S F BRE - ENG",
    )
    drawn = Drawn(result)
    (arrow,) = drawn.of_class("convoyed-move")
    assert passes(arrow, "NTH")
    assert not passes(arrow, "ENG")
    assert drawn.marks("F ENG C A LON - BEL") == {"convoy", "failure", "dislodged"}


@pytest.mark.parametrize(("convoy", "mark"), [("F NTH C A BEL - HOL", "convoyed-move"), ("F NTH H", "move")])
def test_a_move_to_a_neighbour_is_drawn_the_way_that_it_went(convoy, mark):
    result = play(position(FRANCE="A BEL, F NTH"), FRANCE=f"A BEL - HOL, {convoy}")
    assert Drawn(result).marks("A BEL - HOL") == {mark}


def test_a_paradox_is_marked():
    state = position(ENGLAND="F LON, F WAL", FRANCE="A BRE, F ENG")
    result = play(
        state, ENGLAND="F LON S F WAL - ENG, F WAL - ENG", FRANCE="A BRE - LON, F ENG C A BRE - LON"
    )
    assert "paradox" in Drawn(result).marks("F ENG C A BRE - LON") & Drawn(result).marks("A BRE - LON")


def test_a_unit_with_no_retreat_is_struck_out():
    result = play(position(FRANCE="A POR", ITALY="A SPA, F MAO"), ITALY="A SPA - POR, F MAO S A SPA - POR")
    assert Drawn(result).marks("A POR H") == {"dislodged", "removal"}


def test_retreats():
    dislodged = {"GERMANY": ["A BUR", "A TYR", "A WAR"], "ITALY": ["A PIE"]}
    state = position("F1902R", FRANCE="A BUR, A TYR, A WAR, A PIE", dislodged=dislodged)
    drawn = Drawn(state)
    assert len(drawn.of_class("retreat-option")) == sum(map(len, state.retreats.values()))
    assert "MAR, TUS or VEN" in hover(drawn.having("data-unit")["A PIE"])
    drawn = Drawn(play(state, GERMANY="A BUR R MUN, A TYR R VEN", ITALY="A PIE R VEN"))
    assert drawn.marks("A BUR R MUN") == {"retreat"}
    assert drawn.marks("A TYR R VEN") == {"retreat", "removal", "standoff"}
    assert drawn.marks("A WAR D") == {"removal"}
    assert (len(drawn.of_class("army")), len(drawn.of_class("dislodged"))) == (8, 4)


def test_a_winter():
    centers = {"FRANCE": ["PAR", "BRE", "MAR"], "ITALY": ["ROM"]}
    state = position("W1901A", ITALY="A ROM, A VEN, F ION", centers=centers)
    drawn = Drawn(play(state, FRANCE="F BRE B, WAIVE, F PAR B", ITALY="A VEN D"))
    marks = [drawn.marks(order) for order in ("F BRE B", "F PAR B", "A VEN D", "F ION D")]
    assert marks == [{"build"}, {"illegal"}, {"removal"}, {"removal"}]
    assert sorted(drawn.having("data-unit")) == ["A ROM", "A VEN", "F BRE", "F ION"]
    assert {"France 3 (+3)", "Italy 1 (-2)", "Build waived: France"} < set(drawn.words("legend"))


def test_illegal_orders_with_no_place_on_the_board_are_in_the_legend():
    drawn = Drawn(play(dip.start(), FRANCE="WAIVE, A SWI H, A PAR - SWI"))
    assert drawn.words("legend")[-1] == "Illegal: WAIVE, A SWI H, A PAR - SWI"


def test_a_won_game_names_the_winner():
    state = position("W1910A", FRANCE="A PAR", centers={"FRANCE": dip.load_map().supply_centers[:18]})
    assert Drawn(state).words("title") == ["France wins with 18 centres."]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("start", ["crowded", "chaos", "ancmed.map"])
def test_every_order_of_random_play_is_drawn_with_its_ruling(start, lang):
    rng = random.Random(start + lang)
    if start == "crowded":
        state = random_position(rng, units=65)
    else:
        state = dip.start(OTHER_MAPS / start if "." in start else start)
    for result in random_phases(rng, state, 10):
        drawn = Drawn(result, lang=lang)
        hovers = "\n".join(hover(node) for node in drawn.root.iter() if "data-order" in node.attrib)
        ordered = [outcome for outcome in result.outcomes if outcome.order.unit]
        assert [outcome for outcome in ordered if result.explain(outcome, lang=lang) not in hovers] == []
        assert drawn.collisions() == []


@pytest.mark.parametrize("labels", ["code", "en", "ja"])
@pytest.mark.parametrize("name", ["standard", "modern.map"])
def test_nothing_collides_on_a_full_board(name, labels):
    board = dip.load_map(OTHER_MAPS / name if "." in name else name)
    drawn = Drawn(packed(board), labels=labels)
    assert drawn.collisions() == []
    for code, label in drawn.having("data-label").items():
        expected = code if labels == "code" else board.name_of(code, labels)
        assert "".join(text.text for text in label).replace(" ", "") == expected.replace(" ", "")


def test_a_variants_own_names_and_centres_collide_with_nothing():
    changes = {
        code: {"name": f"The Grand Duchy of {code} " * 9, "supply_center": True} for code in LAYOUT.sites
    }
    board = dip.load_map({"name": "long", "extends": "standard", "provinces": changes})
    drawn = Drawn(packed(board), labels="en")
    assert len(drawn.having("data-center")) == 75
    assert drawn.collisions() == []


def test_parts_can_be_left_out_and_spoken_in_japanese():
    bare = Drawn(dip.start(), labels=None, legend=False, title="")
    assert bare.root.find(".//{*}text") is None
    japanese = Drawn(dip.start(), lang="ja")
    assert japanese.words("title") == ["1901年春 移動フェイズ"]
    assert {"フランス 3", "陸軍"} < set(japanese.words("legend"))
    assert "パリ" in japanese.words("labels")


def test_many_powers_have_their_own_colours_and_tags():
    board = dip.load_map("chaos")
    assert len(set(power_colours(board).values())) == 34
    units = {power: [f"A {home}"] for power, (home,) in board.homes.items()}
    state = dip.State.from_dict({"phase": "S1901M", "units": units, "map": "chaos"})
    assert len(set(Drawn(state).words("army"))) == 34


def test_shading_rises_with_the_number_and_passes_over_what_is_missing():
    values = {"PAR": 0, "bur": 0.5, "STP/NC": 1, "MUN": math.nan, "BER": None, "KIE": pd.NA}
    drawn = Drawn(dip.start(), shading=values, shading_title="Chance")
    greens = [drawn.fill(code)[3:5] for code in ("STP", "BUR", "PAR")]
    assert greens == sorted(set(greens))
    assert drawn.fill("MUN") == drawn.fill("BER") == drawn.fill("KIE") == drawn.fill("ROM")
    assert drawn.words("legend")[:4] == ["Chance", "0", "1", "No value"]
    assert hover(drawn.having("data-province")["BUR"]).endswith("\n0.5")


def test_a_series_shades_like_a_mapping():
    values = {"PAR": 3, "NTH": 7}
    assert draw.board(dip.start(), shading=pd.Series(values)) == draw.board(dip.start(), shading=values)


@pytest.mark.parametrize(
    ("numbers", "scale"),
    [
        ([-1, 4], ["-4", "0", "4"]),
        ([-3, -1], ["-3", "-1"]),
        ([2, 2], ["2"]),
        ([0, 0], ["0"]),
        ([math.nan, math.nan], []),
        ([1.00001, 1.00002], ["1.00001", "1.00002"]),
        ([10, 25_000], ["10", "25,000"]),
        ([-1e308, 1e308], ["-1e+308", "0", "1e+308"]),
    ],
)
def test_the_scale_of_the_shading(numbers, scale):
    drawn = Drawn(dip.start(), shading=dict(zip(["PAR", "MUN"], numbers, strict=True)))
    assert drawn.words("legend")[: len(scale) + 1] == [*scale, "No value"]
    assert (drawn.fill("PAR") != drawn.fill("MUN")) == (len(scale) > 1)


def test_a_close_up_has_only_what_is_in_view():
    result = play(dip.start(), ENGLAND="F LON - ENG", TURKEY="A CON H")
    drawn = Drawn(result, focus=["lon", "ENG", "BRE"])
    assert {"F LON", "F BRE"} < drawn.having("data-unit").keys()
    assert "CON" not in drawn.having("data-province")
    assert {"England", "Move"} < set(drawn.words("legend"))
    assert not {"Turkey", "Hold"} & set(drawn.words("legend"))


def test_a_close_up_of_any_province_holds_it_and_stays_on_the_board():
    for code in LAYOUT.sites:
        drawn = Drawn(dip.start(), focus={code}, labels="en")
        left, top, width, height = map(float, drawn.root.find(".//{*}svg").get("viewBox").split())
        assert Box(-1, -1, 1601, LAYOUT.bounds.bottom + 1).holds(Box(left, top, left + width, top + height))
        assert code in drawn.having("data-label")


@pytest.mark.parametrize("text", ["<b>R&D</b>", '"]]>&amp;', "{0} {power} %s", "bell\x07 null\x00 \ud800"])
def test_users_text_stays_text(text):
    shown = text.replace("\x07", r"\x07").replace("\x00", r"\x00").replace("\ud800", r"\ud800")
    drawn = Drawn(dip.start(), title=text, shading={}, shading_title=text)
    assert drawn.words("title") == [shown] == drawn.words("legend")[:1]
    assert drawn.svg.encode()


def test_a_maps_text_stays_text():
    name = "<i>&{x}</i>"
    changes = {"provinces": {"PAR": {"name": name}}, "powers": {"FRANCE": {"name": name}}}
    drawn = Drawn(dip.start({"name": "odd", "extends": "standard", **changes}), labels="en")
    assert hover(drawn.having("data-center")["PAR"]) == f"{name} (PAR)\nSupply centre of {name}"
    assert f"{name} 3" in drawn.words("legend")


def test_a_long_title_is_cut_to_the_picture():
    (title,) = Drawn(dip.start(), title="word " * 100_000).of_class("title")
    assert title.text.endswith("…")
    assert float(title.get("textLength")) < 1600


def test_pictures_share_a_page_safely():
    drawn = Drawn(play(dip.start(), FRANCE="A PAR - BUR"), shading={"PAR": 1, "NTH": 2}, focus=["PAR"])
    assert not re.search(r" id=|<style|href|url\(", drawn.svg)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"subject": "S1901M"}, "State or a Resolution"),
        ({"labels": "fr"}, "labels"),
        ({"labels": pd.Series([1, 2])}, "labels"),
        ({"lang": "fr"}, "language"),
        ({"title": 1901}, "title"),
        ({"shading_title": 1}, "shading_title"),
        ({"legend": "no"}, "legend"),
        ({"shading": [1, 2]}, "mapping from provinces to numbers"),
        ({"shading": {"PRA": 1}}, "unknown province 'PRA' .did you mean"),
        ({"shading": {"SWI": 1}}, "impassable"),
        ({"shading": {"PAR": "1"}}, "PAR must be a finite number"),
        ({"shading": {"PAR": math.inf}}, "PAR must be a finite number"),
        ({"shading": {"PAR": 10**400}}, "PAR must be a finite number"),
        ({"shading": {"SPA/NC": 1, "SPA/SC": 2}}, "more than one number for SPA"),
        ({"focus": 3}, "list of provinces"),
        ({"focus": []}, "focus is empty"),
        ({"focus": ["ATLANTIS"]}, "focus has an unknown province"),
    ],
)
def test_bad_arguments_are_named(options, message):
    with pytest.raises(RulesError, match=message):
        draw.board(**{"subject": dip.start(), **options})


def test_svg_needs_no_extra_and_does_not_depend_on_the_hash_seed():
    program = f"""
import hashlib, random, sys
sys.modules.update(dict.fromkeys(["numpy", "scipy", "pandas", "matplotlib", "resvg_py", "shapely"]))
from tabletop_rules import diplomacy as dip
for name in "standard", "chaos", "hundred", {str(OTHER_MAPS / "ancmed.map")!r}:
    state, rng = dip.start(name), random.Random(1)
    for _ in range(8):
        orders = {{power: dip.random_orders(state, power, rng) for power in dip.actors(state)}}
        result = dip.resolve(state, orders)
        state = result.state
        print(hashlib.sha256((result._repr_svg_() + state._repr_svg_()).encode()).hexdigest())
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in ("1", "2")
    )
    assert first == second != b""


def test_the_readmes_picture_is_current():
    script = runpy.run_path(str(ROOT / "scripts" / "board" / "example.py"))
    current = script["OUTPUT"].read_text(encoding="utf-8") == script["picture"]().svg
    assert current, "run python scripts/board/example.py"
