"""Which parts of a sheet count: blocks, quotes, headings, JSON and tables. " / " is a line break."""

import json

import pytest
from helpers import position, texts

from tabletop_rules import diplomacy as dip

START = dip.start()
BUR, PIC, SPA = "A PAR - BUR", "A PAR - PIC", "A MAR - SPA"
REMARK, ASIDE = ["remark"], ["set-aside"]
WINTER = position(
    "W1901A",
    FRANCE="A BUR, A SPA",
    GERMANY="A HOL, A RUH, A SIL, F DEN",
    centers={"FRANCE": ["PAR", "MAR", "BRE", "SPA", "POR"], "GERMANY": ["MUN", "BER"]},
)
RETREAT = position("F1903R", GERMANY="A BUR", dislodged={"FRANCE": ["A BUR"]})
AT_SEA = position(FRANCE="A LON, F NTH, F ENG, F CON, A MAR, A PAR")


def read(text, state=START, power="FRANCE", **options):
    sheet = dip.read_sheet(text.replace(" / ", "\n"), state, power, **options)
    return texts(sum(sheet.orders.values(), ())), [problem.kind for problem in sheet.problems]


@pytest.mark.parametrize(
    ("text", "orders", "problems"),
    [
        # Free text is a problem whatever it says, and the order beside it is still read.
        ("A Par - Bur (as agreed)", [BUR], REMARK),
        ("A Par - Bur (stay put after all)", [BUR], REMARK),
        ("A Par - Bur, or Pic", [BUR], REMARK),
        ("A Par - Bur ❌ / A Mar - Spa ✅", [BUR, SPA], REMARK),
        ("A Par - Bur (void)", [BUR], REMARK),
        ("□ A Par - Bur / ☑ A Mar - Spa", [BUR, SPA], REMARK),
        ("A Par - Bur / (A Mar - Spa)", [BUR, SPA], REMARK),
        ("A Par - Bur / ## A Mar - Spa", [BUR, SPA], REMARK),
        ("A Par - Bur / Remove", [BUR], REMARK),
        ("Remove: A Par - Bur", [BUR], REMARK),
        ("A Par - Bur, Germany", [BUR], REMARK),
        ("A Par - Bur / Final answer", [BUR], REMARK),
        ("A Mar S A Par — keeps things safe", ["A MAR S A PAR"], REMARK),
        ("Orders: / A Par - Bur / Revised orders: / A Mar - Spa", [BUR, SPA], REMARK),
        ("20:45 Jo A Par - Bur / 20:45 Jo A Mar - Spa / 20:46 Cancel A Par - Bur", [BUR, SPA], REMARK),
        ("10:30 取消 パリ→ブルゴーニュ", [BUR], REMARK),
        ("A Par - Bur / Cancelled 10:32 PM", [BUR], REMARK),
        # Talk that only mentions an order.
        ("A Par - Pic would be slow. / A Par - Bur", [BUR], REMARK * 2),
        ("Paris holds the key. / A Mar - Spa", [SPA], REMARK),
        ("Do not move Paris to Burgundy", [], REMARK),
        ("A Par - Bur / EDIT: A Par - Pic", [], ["remark", "conflict"]),
        ("Germany may attack Burgundy. / A Mar - Spa", [SPA], REMARK),
        ("Deadline for Fall 1901 is Friday / A Mar - Spa", [SPA], REMARK),
        # Faulty orders are more than free text.
        ("A Par !-> Bur", [], ["syntax"]),
        ("Fleet Brest drifts somewhere nice", [], ["syntax"]),
        ("A Mar S A Par - Burgundyy", [], ["unknown-province"]),
        ("A Mar S A Par / - Bur", ["A MAR S A PAR"], ["syntax"]),
        # Comments and struck text are never orders, and have no power.
        ("# Ignored first draft: A par - pic / A Par - Bur / A Mar - Spa", [BUR, SPA], REMARK),
        ("Orders: / A Par - Bur / # Do not play / A Mar - Spa", [BUR, SPA], REMARK),
        ("// Fall 1903 / A Par - Bur <!-- A Mar - Spa -->", [BUR], REMARK * 2),
        ("A Par - Bur / // <orders>A Par - Pic</orders>", [BUR], REMARK),
        ("<del>A Par - Bur</del> / A Mar - Spa", [SPA], ASIDE),
        ("A Par - ~~Bur~~ Pic", [PIC], ASIDE),
        ("A Par - Bur / <think> / A Mar - Spa", [BUR], ["syntax"]),
        # Headings.
        ("# Rejected / A Par - Bur", [BUR], REMARK),
        ("## Orders / A Mar - Spa / ## Daydreams / A Par - Bur", [SPA], REMARK + ASIDE),
        ("# Rejected / A Par - Bur / # Orders / A Mar - Spa", [SPA], REMARK + ASIDE),
        ("Expected: / Germany: A Mun - Bur / My orders: / A Par - Bur", [BUR], REMARK + ASIDE),
        ("## North / A Par - Bur / ## South / A Mar - Spa", [BUR, SPA], REMARK * 2),
        ("## One way / A Par - Bur / ## Another / A Par - Pic", [], ["remark", "remark", "conflict"]),
        ("Orders: / A Par - Bur / Armies: / A Mar - Spa", [BUR, SPA], []),
        ("My orders are A Par - Bur, A Mar - Spa", [BUR, SPA], []),
        # Quotations.
        ("> A Par - Pic / A Mar - Spa", [SPA], ASIDE),
        ("A Par - Bur / On Monday, Jo wrote: / <orders>A Par - Pic</orders>", [BUR], ASIDE * 2),
        ("A Par - Bur / -----Original Message----- / Final orders: A Par - Pic", [BUR], ASIDE * 2),
        ("On Monday, Jo wrote: / > A Par - Pic / A Par - Bur", [BUR], REMARK + ASIDE),
        ("[quote]A Par - Pic[/quote] A Par - Bur", [BUR], ASIDE),
        ("> A Par - Pic", [PIC], REMARK),
        ("[9:41] jo: > A Par - Pic / [9:42] jo: A Mar - Spa", [SPA], ASIDE),
        # The last explicit block supersedes what is before it, and nothing after it.
        ("## Possible moves / - A Par - Bur / ## Final orders / - A Par - Pic", [PIC], []),
        ("<orders>A Par - Pic</orders> / Wait. / <orders>A Mar - Spa</orders>", [SPA], []),
        ("> A Par - Pic / /* hm */ / <orders>A Par - Bur</orders>", [BUR], []),
        ('{"orders": ["A PAR - BUR"], "notes": "A PAR - PIC is next"}', [BUR], []),
        ("<orders>A Par - Bur</orders> / A Mar - Spa", [BUR, SPA], []),
        ("<orders>A Par - Bur</orders> / Scrap that.", [BUR], REMARK),
        ("Orders: / <orders>A Par - Bur</orders> / Correction: / A Par - Pic", [], ["remark", "conflict"]),
        ('{"orders": ["A PAR - BUR"]} / A Par - Pic', [], ["conflict"]),
        ("<orders> / A Mar S A Par", ["A MAR S A PAR"], ["syntax"]),
        ("A Par - Pic / </think> / A Par - Bur", [BUR], []),
        ("A Par - Bur </think>", [BUR], REMARK),
        pytest.param(f"<think>{'Hm. ' * 500}</think> A Par - Bur", [BUR], [], id="long reasoning"),
        ("<orders>A Par - Bur</orders> / Sent in <orders></orders>.", [BUR], REMARK),
        ("A Par - Bur / Final answer: that one. I hold nothing back.", [BUR], REMARK),
        # JSON.
        ('{"orders": {"PAR": "BUR", "MAR": "A MAR - SPA"}}', [BUR, SPA], []),
        ('{"orders": {"PAR": "BUR", "PAR": "PIC"}}', [], ["conflict"]),
        (
            '{"draft": {"orders": ["A PAR - PIC"]}, "final": {"orders": ["A PAR - BUR"]}}',
            [BUR],
            REMARK + ASIDE,
        ),
        ('{"A PAR - BUR": true, "A MAR - SPA": false}', [BUR], ASIDE),
        ('[{"order": "A PAR - BUR", "cancelled": true}]', [BUR], REMARK),
        ('[{"order": "A PAR - BUR", "reason": "Picardy is dull"}]', [BUR], REMARK),
        ('[{"unit": {"type": "A", "location": "PAR", "ghost": 1}, "to": "BUR"}]', [BUR], REMARK),
        ('{"source": "mar", "order_type": "Support", "target": "bur", "helped": "par"}', [], ["syntax"]),
        ('{"phase": "F1901M", "orders": ["A PAR - BUR"]}', [BUR], ["wrong-phase"]),
        ('{"orders": ["A PAR - BUR", / "A MAR S A PAR', [BUR, "A MAR S A PAR"], ["syntax"]),
        ('[{"type": "move", "unit": {"type": "A", "location": "PAR"}, "to": "BUR"}]', [BUR], []),
        # Tables.
        ("| Unit | From | To | / |-|-|-| / | Army | Paris | Burgundy |", [BUR], []),
        ("Unit,Order,Notes / A Par,- Bur,only if Germany agrees / A Mar,- Spa,", [BUR, SPA], REMARK),
        ("Unit,Order,Cancelled / A Par,- Bur,", [BUR], REMARK),
        ("Unit,Order,Result / A Par,- Bur,Bounced / A Mar,- Spa,withdrawn", [BUR, SPA], REMARK),
        ("Unit,Order,Details / A Par,A Par - Bur,only if Germany agrees", [BUR], REMARK),
        ("Unit,Type,Order / A Par,Move,A Par - Bur / A Mar,Hold,A Mar - Spa", [BUR], ["syntax"]),
        ("Unit,Action,To / A Par,Move,Bur / Good luck, everyone", [BUR], []),
        ("Unit,Order,To / A Par,A Par - Bur,Pic", [], ["syntax"]),
        ("ユニット,行動,対象,移動先 / Aマルセイユ,支援,Aパリ,ブルゴーニュ", ["A MAR S A PAR - BUR"], []),
        ("sep=; / Unit;Action;To / A Par;Move;Bur", [BUR], []),
        ("Unit,Action,To / Whatever,we,like", [], ["syntax"]),
        ("<b>A Par -&gt; Bur</b>&nbsp;", [BUR], []),
        ("Unit;Order / <b>A Par</b>&nbsp;;- Bur", [BUR], []),
        ("\x1b[32mA Par - Bur\x1b[0m", [BUR], []),
        # Conflicts.
        ("A Par - Bur / A Mar - Spa / A Par - Pic", [SPA], ["conflict"]),
        ("A Par - Bur / Paris to Burgundy", [BUR], []),
        ("A Par - Bur / All hold", ["A MAR H", "F BRE H"], ["conflict"]),
        ("A Par - Bur, everything else holds", [BUR, "A MAR H", "F BRE H"], []),
        # A courtesy is a whole sentence, and a name stands only under a sign-off.
        ("A Par - Bur / Thanks, but scrap that", [BUR], REMARK),
        ("A Par - Bur / Thanks, / Not Burgundy", [BUR], REMARK),
        ("A Par - Bur / Thanks, / Cancelled", [BUR], REMARK),
        ("A Par - Bur / Thanks / Not Final", [BUR], REMARK),
        ("A Par - Bur / this is wrong", [BUR], REMARK),
        ("A Par - Bur / Alice", [BUR], REMARK),
        ("A Par - Bur / Player: ignore these", [BUR], REMARK),
        ("A Par - Bur 🙏", [BUR], REMARK),
        ("パリ→ブルゴーニュ / 以上 / 取消", [BUR], REMARK),
    ],
)
def test_what_counts(text, orders, problems):
    assert read(text) == (orders, problems)


@pytest.mark.parametrize(
    ("state", "source", "words", "order"),
    [
        (AT_SEA, "par", {"order_type": "Move", "target": "bur"}, BUR),
        (AT_SEA, "par", {"order_type": "Hold"}, "A PAR H"),
        (AT_SEA, "mar", {"order_type": "Support", "aux": "par", "target": "bur"}, "A MAR S A PAR - BUR"),
        (AT_SEA, "nth", {"order_type": "Support", "aux": "eng", "target": "eng"}, "F NTH S F ENG"),
        (AT_SEA, "eng", {"order_type": "Convoy", "aux": "lon", "target": "bel"}, "F ENG C A LON - BEL"),
        (AT_SEA, "lon", {"order_type": "MoveViaConvoy", "target": "bel"}, "A LON - BEL VIA"),
        (AT_SEA, "con", {"order_type": "Move", "target": "bul", "named_coast": "bul/ec"}, "F CON - BUL/EC"),
        (RETREAT, "bur", {"order_type": "Move", "target": "pic"}, "A BUR R PIC"),
        (RETREAT, "bur", {"order_type": "Disband"}, "A BUR D"),
        (WINTER, "bre", {"order_type": "Build", "unit_type": "Fleet"}, "F BRE B"),
    ],
)
def test_the_json_of_diplicity_and_godip(state, source, words, order):
    empty = dict.fromkeys(["target", "aux", "unit_type", "named_coast"])
    for data in (
        {"source": source, **empty, **words},
        {source: [*words.values()]},
        [[source, *words.values()]],
    ):
        assert read(json.dumps(data), state) == ([order], [])


@pytest.mark.parametrize(
    "verdict",
    [
        "Support failed. No unit to support.",
        "Support failed. Move orders must be supported explicitly.",
        "Support failed. Supported unit's order does not match support given.",
        "Support failed. Supported unit's order does not match move order (mismatched coast).",
        "Support cut by Move from Piedmont.",
        "Convoy path failed.",
        "Convoy path taken: lon→nth→bel.",
        "No Convoy route.",
        "No associated Move order for this convoy.",
        "Intent to Move by Convoy determined by order given for Fleet in North Sea.",
        "Failed.",
        "Failed. (Szykman convoy disruption paradox)",
        "Failed; self-dislodgement prohibited.",
        "Failed; cannot move to impassable province.",
        "Failed because dependent move failed.",
        "Failed because Germany: A mun -> ruh failed.",
        "Bounce.",
        "Bounced (1 against 1).",
        "Dislodged in a head-to-head battle.",
        "Dislodged from bur (2 against 1). No available retreats.",
        "Dislodged from bur (2 against 1). Available retreats: pic, gas.",
        "The Army in Paris cannot retreat; unit destroyed.",
        "No order for unit at Paris. Hold order assigned.",
        "Illegal order; unit will hold. Unit giving support from Marseilles must be able to move into Brest.",
        "Illegal order; unit will hold. "
        "An Army must move to an adjacent province, unless a convoy route exists.",
        "Illegal order; unit will Disband. Cannot retreat to Munich.",
        "Disbanded; multiple retreats to the same destination.",
        "Order has no corresponding unit; not used.",
        "Order ignored; too many valid orders issued.",
        "Order ignored; a valid order at Paris was already accepted.",
    ],
)
@pytest.mark.parametrize("between", [" ", "\t", ". ", "\n"])
def test_the_verdicts_of_jdip(verdict, between):
    for order in (BUR, "A MAR S A PAR", "A MAR S A PAR - BUR"):
        assert read(f"France: {order}{between}{verdict}") == ([order], [])
        assert read(f"France: {order}{between}{verdict} Drop it.")[1]


def test_a_retreat_after_an_order_is_a_result_only_in_a_movement():
    assert read("A Par H (Retreats to Picardy)") == (["A PAR H"], [])
    assert read("A Bur - Gas (Retreats to Picardy)", RETREAT) == (["A BUR R GAS"], REMARK)


def test_a_table_is_read_by_its_column_names():
    for text in ("Unit,Action,To,From / F Nth,Convoy,Bel,Lon", "From;Unit;To;Action / Lon;F Nth;Bel;Convoy"):
        assert read(text, AT_SEA) == (["F NTH C A LON - BEL"], [])
    assert read("Unit,Order,Coast / F Con,F Con - Bul,sc", AT_SEA) == (["F CON - BUL/SC"], [])


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("France: Waive 2", ["WAIVE"] * 2),
        ("France / Waive 1 / 1 build waived", ["WAIVE"] * 2),
        ("France / Build A Par / Waive the rest", ["A PAR B", "WAIVE", "WAIVE"]),
        ("1. A Par / 2. F Bre", ["A PAR B", "F BRE B"]),
        ("Builds (2): A Par, F Bre", ["A PAR B", "F BRE B"]),
        ("Build fleets in Brest and Marseilles", ["F BRE B", "F MAR B"]),
        (
            "Builds: / France: A Par / Removals: / Germany: A Sil / Germany: F Den",
            ["A PAR B", "A SIL D", "F DEN D"],
        ),
    ],
)
def test_winter(text, orders):
    assert read(text, WINTER, None) == (orders, [])


@pytest.mark.parametrize("text", ["Do not build: / A Par", "Available: / A Par", "France units: / A Par"])
def test_a_unit_alone_is_no_build_under_an_unknown_heading(text):
    assert read(text, WINTER) == ([], REMARK * 2)


def test_a_unit_alone_under_a_waive_may_be_what_is_waived():
    assert read("Build A Par / Do not build / F Bre", WINTER)[1] == REMARK


def test_the_word_disband_alone_is_an_order_but_its_label_is_not():
    found = [read(text, RETREAT)[0] for text in ("Disband", "Disband:", "Disband: none")]
    assert found == [["A BUR D"], [], []]


def test_everything_not_used_is_listed_with_its_line():
    text = "Hm.\nFinal orders\n<think>Hm.</think>\nA Par - Bur (as agreed)\n// A Mar H\n"
    text += "Rejected:\nF Bre - Eng\nThanks!"
    assert [(skipped.line, skipped.text) for skipped in dip.read_sheet(text, START).skipped] == [
        (1, "Hm."),
        (3, "<think>Hm.</think>"),
        (4, "(as agreed)"),
        (5, "// A Mar H"),
        (6, "Rejected:"),
        (7, "F Bre - Eng"),
        (8, "Thanks!"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Hi Bob, / Here are my orders: / A Par - Bur / Thanks for running the game! / Alice",
        "Hello, this is Anna. / A Par - Bur. Thanks, Anna",
        "Player: Tom Baker / A Par - Bur / -- / Tom",
        "GMさん、お疲れ様です。 / パリ→ブルゴーニュ / 以上、よろしくお願いします。 / 山田",
    ],
)
def test_a_courtesy_is_free_text_in_strict_mode_only(text):
    assert read(text) == ([BUR], [])
    orders, problems = read(text, strict=True)
    assert (orders, set(problems)) == ([BUR], {"remark"})


@pytest.mark.parametrize(
    "text",
    [
        "Spring 1901 / France: / 1. A Par - Bur",
        "Anything at all. / <orders>A Par - Bur</orders>",
        '{"reasoning": "anything", "orders": ["A PAR - BUR"]}',
        "Unit,Action,To / A Par,Move,Bur",
    ],
)
def test_strict_mode_trusts_structure(text):
    assert read(text, strict=True) == ([BUR], [])


@pytest.mark.parametrize(
    ("board", "phase", "right", "wrong"),
    [
        (
            "ancmed",
            "S1M",
            ["S0001M", "S1M", "Spring 1 movement", "1年春 移動フェイズ"],
            ["Spring 2", "2年春", "F1M"],
        ),
        ("hundred", "S1425M", ["1425", "Spring 1425"], ["1430"]),
        ("hundred", "F1425M", ["1430", "Fall 1425", "Fall 1430"], ["1435", "Spring 1425"]),
        ("standard", "F1901M", ["Fall 01"], ["Fall 1902"]),
    ],
)
def test_a_title_follows_the_maps_calendar(board, phase, right, wrong):
    state = dip.State.from_dict(dip.start(board).to_dict() | {"phase": phase})
    power = dip.actors(state)[0]
    hold = f"{state.units[power][0]} H"
    found = [read(f"{title} / {hold}", state, power) for title in (*right, *wrong)]
    assert found == [([hold], [])] * len(right) + [([hold], ["wrong-phase"])] * len(wrong)


@pytest.mark.parametrize("coast", ["Annam/River", "Annam (River Coast)", "Annam river coast"])
def test_a_coast_may_have_any_name(coast):
    shore = {"name": "Annam", "terrain": "coast", "supply_center": True}
    provinces = {
        "ANN": shore | {"coasts": {"RIVER": ["BAY"], "SEA": ["BAY"]}},
        "BAY": {"terrain": "sea", "fleet": ["ANN/RIVER", "ANN/SEA"]},
    }
    powers = {"MING": {"home": ["ANN"], "units": ["F BAY"]}}
    state = dip.start(dip.load_map({"name": "delta", "powers": powers, "provinces": provinces}))
    assert read(f"F Bay - {coast}", state, "MING") == (["F BAY - ANN/RIVER"], [])
