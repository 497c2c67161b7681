"""Which parts of a sheet count: blocks, headings, JSON and tables. A slash between spaces is a line break."""

import pytest
from helpers import position, texts

from tabletop_rules import diplomacy as dip

START = dip.start()
BUR, PIC, SPA = "A PAR - BUR", "A PAR - PIC", "A MAR - SPA"
WINTER = position(
    "W1901A",
    FRANCE="A BUR, A SPA",
    GERMANY="A HOL, A RUH, A SIL, F DEN",
    centers={"FRANCE": ["PAR", "MAR", "BRE", "SPA", "POR"], "GERMANY": ["MUN", "BER"]},
)


def read(text, state=START, power="FRANCE", **options):
    sheet = dip.read_sheet(text.replace(" / ", "\n"), state, power, **options)
    return texts(sum(sheet.orders.values(), ())), [problem.kind for problem in sheet.problems]


@pytest.mark.parametrize(
    ("text", "orders", "problems"),
    [
        ("## Possible moves / - A Par - Bur / ## Final orders / - A Par - Pic", [PIC], ["set-aside"]),
        ("# Rejected / A Par - Bur", [], ["set-aside"]),
        ("France (do not submit): / A Par - Bur", [], ["set-aside"]),
        ("If Germany agrees / A Par - Pic", [], ["set-aside"]),
        ("Backup: A Par - Pic / A Mar - Spa", [SPA], ["set-aside"]),
        ("## Option 1 / Orders: / A Par - Bur / ## Option 2 / Orders: / A Mar - Spa", [], ["set-aside"] * 2),
        ("Orders: / A Par - Bur / Revised orders: / A Par - Pic", [PIC], ["set-aside"]),
        ("## Orders / A Mar - Spa / ## Daydreams / A Par - Bur", [SPA], ["set-aside"]),
        ("## North / A Par - Bur / ## South / A Mar - Spa", [], ["ambiguous"] * 2),
        ("## Our grand design / A Par - Bur / A Mar - Spa", [BUR, SPA], []),
        ("## Analysis / Germany may come, so I must act. / ## Orders / A Par - Bur", [BUR], []),
        ("A Par - Bur / # take Spain / A Mar - Spa", [BUR, SPA], []),
        ("> A Par - Pic / A Mar - Spa", [SPA], ["ambiguous"]),
        ("<del> / A Par - Bur / </del> / A Mar - Spa", [SPA], ["set-aside"]),
        ("□ A Par - Bur / ☑ A Mar - Spa", [SPA], ["syntax"]),
        ("□ A Par - Bur / □ A Mar - Spa", [BUR, SPA], []),
        # Explicit blocks.
        ("A Par - Pic is bad? / <orders> / A Par - Bur / </orders> / A Mar - Spa", [BUR], []),
        (
            "Example: / <orders>A Par - Pic</orders> / Mine: / <orders>A Par - Bur</orders>",
            [BUR],
            ["set-aside"],
        ),
        ("<orders>A Par - Pic</orders> / <orders>A Mar - Spa</orders>", [], ["ambiguous"] * 2),
        ("<orders>A Par - Bur</orders> / Again: / <orders>A Par - Bur</orders>", [BUR], []),
        ("<orders> / A Mar S A Par", ["A MAR S A PAR"], ["syntax"]),
        ("A Par - Pic / </think> / A Par - Bur", [BUR], []),
        # JSON.
        ('{"orders": {"PAR": "BUR", "MAR": "A MAR - SPA"}}', [BUR, SPA], []),
        ('{"orders": {"PAR": "BUR", "PAR": "PIC"}}', [], ["conflict"]),
        (
            '{"draft": {"orders": ["A PAR - PIC"]}, "final": {"orders": ["A PAR - BUR"]}}',
            [BUR],
            ["set-aside"],
        ),
        ('{"A PAR - BUR": true, "A MAR - SPA": false}', [BUR], ["set-aside"]),
        ('[{"order": "A PAR - BUR", "wanted": false}, {"order": "A MAR - SPA"}]', [SPA], ["set-aside"]),
        ('[{"order": "A PAR - BUR", "cancelled": true}]', [], ["syntax"]),
        ('{"phase": "F1901M", "orders": ["A PAR - BUR"]}', [BUR], ["wrong-phase"]),
        ('{"orders": ["A PAR - BUR", / "A MAR S A PAR', [BUR, "A MAR S A PAR"], ["syntax"]),
        ('[{"type": "move", "unit": {"type": "A", "location": "PAR"}, "to": "BUR"}]', [BUR], []),
        # Tables.
        ("| Unit | From | To | / |-|-|-| / | Army | Paris | Burgundy |", [BUR], []),
        ("| Unit | Order | Rationale | / | A Par | → Bur | Not Picardy, if Germany comes |", [BUR], []),
        ("Unit,Order,Notes / A Par,- Bur,only if Germany agrees", [], ["syntax"]),
        ("Unit,Order,To / A Par,A Par - Bur,Pic", [], ["syntax"]),
        ("ユニット,行動,対象,移動先 / Aマルセイユ,支援,Aパリ,ブルゴーニュ", ["A MAR S A PAR - BUR"], []),
        ("sep=; / Unit;Action;To / A Par;Move;Bur", [BUR], []),
        ("Unit,Action,To / Whatever,we,like", [], ["syntax"]),
        ("<b>A Par -&gt; Bur</b>&nbsp;", [BUR], []),
        # Conflicts.
        ("A Par - Bur / A Mar - Spa / A Par - Pic", [SPA], ["conflict"]),
        ("A Par - Bur / Paris to Burgundy", [BUR], []),
        ("A Par - Bur / All hold", ["A MAR H", "F BRE H"], ["conflict"]),
        ("A Par - Bur, everything else holds", [BUR, "A MAR H", "F BRE H"], []),
        # Remarks.
        ("A Par - Bur (with support from Mar) / A Mar - Spa", [BUR, SPA], ["remark"]),
        ("A Par - Bur (with support from Mar) / A Mar S A Par - Bur", [BUR, "A MAR S A PAR - BUR"], []),
        ("A Par - Bur (shelved)", [], ["syntax"]),
        ("A Par - Bur (in the fall)", [], ["syntax"]),
        ("A Par - Bur <!-- or Pic -->", [], ["syntax"]),
        ("A Par - Bur /   - Picardy is the other way", [], ["remark"]),
        ("A Par - Pic (leaves Burgundy open)", [PIC], []),
        ("A Par - Bur ❌ / A Mar - Spa ✅", [SPA], ["ambiguous"]),
        ("Results / A Par - Bur ❌ / A Mar - Spa ✅", [BUR, SPA], []),
        # Talk.
        ("Hi Bob, / Here are my orders: / A Par - Bur / Thanks for running the game! / Alice", [BUR], []),
        ("GMさん、お疲れ様です。 / パリ→ブルゴーニュ / 以上、よろしくお願いします。", [BUR], []),
        ("Iberia comes first, so the fleet goes west. / A Mar - Spa", [SPA], ["prose"]),
        ("A Par - Bur / Please disregard the above.", [BUR], ["remark"]),
        ("Fleet Brest drifts somewhere nice", [], ["syntax"]),
    ],
)
def test_what_counts(text, orders, problems):
    assert read(text) == (orders, problems)


def test_a_table_is_read_by_its_column_names():
    state = position(ENGLAND="A LON, F NTH")
    for text in ("Unit,Action,To,From / F Nth,Convoy,Bel,Lon", "From;Unit;To;Action / Lon;F Nth;Bel;Convoy"):
        assert read(text, state, "ENGLAND") == (["F NTH C A LON - BEL"], [])


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("France: Waive 2", ["WAIVE"] * 2),
        ("France / Build A Par / Waive the rest", ["A PAR B", "WAIVE", "WAIVE"]),
        ("Build fleets in Brest and Marseilles", ["F BRE B", "F MAR B"]),
        (
            "Builds: / France: A Par / Removals: / Germany: A Sil / Germany: F Den",
            ["A PAR B", "A SIL D", "F DEN D"],
        ),
    ],
)
def test_winter(text, orders):
    assert read(text, WINTER, None) == (orders, [])


@pytest.mark.parametrize(
    "text", ["Do not build: / A Par", "Available: / A Par", "Build A Bre (fleet, really)"]
)
def test_a_build_that_may_not_be_meant(text):
    orders, problems = read(text, WINTER)
    assert (orders, bool(problems)) == ([], True)


def test_the_word_disband_alone_is_an_order_but_its_label_is_not():
    state = position("F1903R", GERMANY="A BUR", dislodged={"FRANCE": ["A BUR"]})
    assert [read(text, state)[0] for text in ("Disband", "Disband:", "Disband: none")] == [
        ["A BUR D"],
        [],
        [],
    ]


def test_everything_passed_over_is_listed_with_its_line():
    text = "Hello!\n<think>Hm.</think>\nA Par - Bur (as agreed)\n// A Mar H\n## Rejected\nF Bre - Eng"
    assert [(skipped.line, skipped.text) for skipped in dip.read_sheet(text, START).skipped] == [
        (1, "Hello!"),
        (2, "<think>Hm.</think>"),
        (3, "(as agreed)"),
        (4, "// A Mar H"),
        (5, "## Rejected"),
        (6, "F Bre - Eng"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "A Par - Bur (as agreed)",
        "A Par - Bur # fine",
        "A Par - Bur / // fine",
        "## Our grand design / A Par - Bur",
        "France (Alice) / A Par - Bur",
        "A Par - Bur / Thanks!",
        '[{"order": "A PAR - BUR", "reason": "fine"}]',
    ],
)
def test_strict_mode_trusts_no_word_list(text):
    assert read(text) == ([BUR], [])
    assert read(text, strict=True)[1]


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
