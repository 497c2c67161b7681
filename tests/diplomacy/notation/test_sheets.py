import pickle

import pytest
from helpers import position, texts

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

START = dip.start()
FRENCH = {"FRANCE": ["A PAR - BUR", "A MAR H"]}


def read(sheet, state=START, **keys):
    sheet = dip.read_sheet(sheet, state, **keys)
    problems = [(problem.line, problem.kind) for problem in sheet.problems]
    return {power: texts(orders) for power, orders in sheet.orders.items() if orders}, problems


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("France\n• A Par–Bur\nA Mar H\ndéjà vu", ["utf-8", "cp1252", "utf-16-le", "utf-16-be"]),
        (
            "フランス\nパリの陸軍をブルゴーニュへ\nﾏﾙｾｲﾕは待機\nzzz!",
            ["utf-8", "cp932", "utf-16-le", "utf-16-be"],
        ),
    ],
    ids=["latin", "japanese"],
)
def test_encodings_and_line_ends(text, encodings, newline):
    text = text.replace("\n", newline)
    marked = [
        "\ufeff" + text,
        *(("\ufeff" + text).encode(name) for name in encodings if name.startswith("utf")),
    ]
    for sheet in (text, *marked, *(text.encode(encoding) for encoding in encodings)):
        assert read(sheet) == (FRENCH, [(4, "remark")])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "cp932", "euc-jp", "iso-2022-jp"])
def test_an_encoding_that_the_user_names(encoding):
    assert read("パリからブルゴーニュへ".encode(encoding), encoding=encoding) == (
        {"FRANCE": ["A PAR - BUR"]},
        [],
    )


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", 8])
def test_an_unknown_encoding(encoding):
    with pytest.raises(RulesError, match="is not a text encoding"):
        read(b"A Par H", encoding=encoding)


def test_a_damaged_byte_spoils_only_its_line_and_names_the_option():
    data = "パリからブルゴーニュへ\nマルセイユは待機\n".encode() + b"F Bre \xff- Mao"
    assert read(data, encoding="utf-8") == (FRENCH, [(3, "encoding")])
    assert "encoding= or --encoding" in dip.read_sheet(data, START).problems[0].message


@pytest.mark.parametrize(
    "sheet",
    [
        '{"FRANCE": ["A PAR - BUR", "A MAR H"], "ITALY": []}',
        '```json\n{\n  "orders": [\n    "A PAR - BUR",\n    "A MAR H"\n  ]\n}\n```',
        "FRANCE:\n  - A PAR - BUR\n  - A MAR H",
        "France:\n1. A Par - Bur\n2) A Mar H",
        "Game 42, Spring 1901\n=====\nA Par - Bur; A Mar H",
        "🇫🇷 France 🇫🇷\nA Par - Bur\nA Mar H\n~~~~~~~~",
        "S1901M\nFrance\tA Par - Bur\nFrance\tA Mar H",
        "Power,Order\nFrance,A Par - Bur\nFrance,A Mar H",
        "Army Paris moves to Burgundy and Army Marseilles holds.",
        "A Par - Bur / A Mar H",
        "┌──────┬──────┐\n│ Unit │ Order │\n│ A Par │ - Bur │\n│ A Mar │ H │\n└──────┴──────┘",
        '{"orders": ["A PAR - BUR", "A MAR H",],}',
        "[21:30] <tsar> A Par - Bur\n21:31 < tsar> A Mar H",
        "baguette — Today at 9:41 PM\n@GM 👋\nA Par - Bur\nA Mar H (edited)",
        "[7:58 PM]teapot: ||A Par - Bur||\n[7:59 PM]teapot: ||A Mar H||",
        "2026/04/01(水)\n20:45\tみかん\tパリ→ブルゴーニュ\n20:45\tみかん\tマルセイユは待機",
        "20:45 みかん パリ→ブルゴーニュ\n20:45 みかん マルセイユは待機",
        "[4/1/26, 9:41:03 PM] Jo Smith: A Par - Bur\n20:45 Marseilles holds",
        "( ( FRA AMY PAR ) MTO BUR ) ( ( FRA AMY MAR ) HLD )",
        "ORD ( SPR 1901 ) ( ( FRA AMY PAR ) MTO BUR )\n( FRA AMY MAR ) HLD",
    ],
)
def test_layouts(sheet):
    assert read(sheet) == (FRENCH, [])


@pytest.mark.parametrize(
    ("title", "phase", "fits"),
    [
        ("Spring 1901", "S1901M", True),
        ("Spring 1901", "S1901R", True),
        ("Autumn, 1901 Builds", "W1901A", True),
        ("SUB ( AUT 1901 )", "F1901R", True),
        ("F01", "F1901M", True),
        ("Fall 1901", "S1901M", False),
        ("# Spring 1902 orders", "S1901M", False),
        ("Spring 1901 retreats", "S1901M", False),
        ("France, F1901M", "S1901M", False),
        ("Fall 1901", "W1901A", False),
        ("１９０１年秋　フランス", "S1901M", False),
        ("## Fall 1903 – Alice", "S1901M", False),
        ("Game #12 - Fall 1903", "S1901M", False),
        ("Our long game, autumn 1901", "S1901M", False),
    ],
)
def test_a_title_must_fit_the_phase(title, phase, fits):
    assert read(title, position(phase))[1][:1] == ([] if fits else [(1, "wrong-phase")])


@pytest.mark.parametrize("talk", ["18 centres to win", "I may fall back by 1903 or so, we shall see"])
def test_talk_is_no_title_of_another_phase(talk):
    assert read(f"A Par - Bur\n{talk}\nA Mar H") == (FRENCH, [(2, "remark")])


def test_one_bad_order_on_a_line_leaves_the_others():
    sheet = dip.read_sheet("France: A Par-Bur, F Bre-Xyz, A Mar H", START)
    [problem] = sheet.problems
    assert (texts(sheet.orders["FRANCE"]), problem.text, problem.column) == (
        FRENCH["FRANCE"],
        "F Bre-Xyz",
        26,
    )


@pytest.mark.parametrize("power", [None, "France"])
def test_a_power_with_no_readable_order_has_no_orders(power):
    sheet = dip.read_sheet("A Par - Xyz", START, power)
    assert sheet.orders["FRANCE"] == pickle.loads(pickle.dumps(sheet)).orders["FRANCE"] == ()
    assert list(sheet.orders) == ["FRANCE"] * bool(power)
    with pytest.raises(KeyError):
        sheet.orders["NARNIA"]


@pytest.mark.parametrize(
    "text", ["“A Par - Bur”", "A Par–Bur", "‘A PAR—BUR’\r\n", "• Paris – Burgundy", "A\xa0Par - Bur"]
)
def test_a_short_sheet_in_windows_1252(text):
    assert (
        read(text.encode("cp1252"))
        == read("パリ→ブルゴーニュ".encode("cp932"))
        == ({"FRANCE": ["A PAR - BUR"]}, [])
    )


def test_a_table_with_the_power_last():
    assert read("A Par H,France\nA Mun H,Germany") == ({"FRANCE": ["A PAR H"], "GERMANY": ["A MUN H"]}, [])


def test_a_heading_outranks_the_board():
    assert read("Italy\nA Par - Bur") == ({"ITALY": ["A PAR - BUR"]}, [])
    assert read("Italy\nA Par - Bur", power="France") == ({}, [(2, "wrong-power")])


def test_without_headings_the_board_tells_whose_order_it_is():
    assert read("A Bur H") == ({}, [(1, "no-power")])
    retreat = position("S1901R", GERMANY="A BUR", dislodged={"FRANCE": ["A BUR"]})
    assert read("Bur - Gas", retreat) == ({"FRANCE": ["A BUR R GAS"]}, [])
    assert read("Build A Par\nWaive", position("W1901A")) == ({"FRANCE": ["A PAR B"]}, [(2, "no-power")])


BOTH = {"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]}


@pytest.mark.parametrize(
    "sheet",
    [
        "France: A Par-Bur\nGermany - A Mun-Bur",
        "France: A Par-Bur\nThis is Germany\nA Mun-Bur",
        "France: A Par-Bur\nドイツです。よろしくお願いします。\nA Mun-Bur",
        "France: A Par-Bur\n( GER AMY MUN ) MTO BUR",
        "| France | Germany |\n| A Par-Bur | A Mun-Bur |",
        '[{"orders": ["A PAR - BUR"], "power": "FRANCE"},\n{"orders": ["A MUN - BUR"], "power": "GERMANY"}]',
        "### France: A Par-Bur\nGame #12 Germany: A Mun-Bur",
        "Order #1: A Par - Bur\n#2 A Mun - Bur",
        "| 1 | Army | Par | Move | to | Bur |\n| 2 | Army | Mun | Move | to | Bur |",
        "パリの陸軍をブルゴーニュへ移動し、ミュンヘンの陸軍をブルゴーニュへ",
    ],
)
def test_each_order_reaches_its_own_power(sheet):
    assert read(sheet) == (BOTH, [])


@pytest.mark.parametrize(
    "title",
    [
        "Germnay",
        "## Germany - Bob",
        "Germany (Bob):",
        "// Germany",
        "@Germany",
        "ドイツ担当の佐藤です。",
        "Now stop Germany!",
    ],
)
def test_after_free_text_no_order_goes_to_the_power_before(title):
    assert read(f"France\nA Par-Bur\n{title}\nA Mun-Bur") == (BOTH, [(3, "remark")])


def test_another_sender_ends_a_powers_messages():
    chat = "France — Today at 10:30 AM\nA Par - Bur\nBob — Today at 10:31 AM\nA Mun - Bur"
    assert read(chat) == (BOTH, [(3, "remark")])


def test_a_title_with_free_text_still_names_its_power():
    assert read("## France\n## Russia has 2 builds\nWaive", position("W1901A")) == (
        {"RUSSIA": ["WAIVE"]},
        [(2, "remark")],
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "France\nFinal orders:\nA Par - Bur\nGermany\nFinal orders:\nA Mun - Bur",
        "Final orders: France\nA Par - Bur\n\nFinal orders: Germany\nA Mun - Bur",
        '{"orders": {"France": ["A PAR - BUR"]}}\n{"orders": {"Germany": ["A MUN - BUR"]}}',
        '<orders power="France">A Par - Bur</orders>\n<orders power="Germany">A Mun - Bur</orders>',
        '{"power": "France", "orders": ["A PAR - BUR"]}\n{"power": "Germany", "orders": ["A MUN - BUR"]}',
    ],
)
def test_the_blocks_of_different_powers_all_count(sheet):
    assert read(sheet) == (BOTH, [])


def test_one_powers_block_drops_no_other_power_in_silence():
    sheet = "Germany:\nA Mun - Bur\nFrance:\nFinal orders:\nA Par - Bur\nA Mar H"
    assert read(sheet) == (FRENCH, [(1, "set-aside")])


def test_eng_in_a_table_is_the_channel():
    sheet = "France\n| F Bre | Move | ENG |\n| A Par | Move | Bur |"
    assert read(sheet) == ({"FRANCE": ["F BRE - ENG", "A PAR - BUR"]}, [])


@pytest.mark.parametrize(
    "sheet",
    [
        "パリの陸軍をブルゴーニュへ移動。マルセイユの陸軍で支援。",
        "パリの陸軍はブルゴーニュへ移動、マルセイユの陸軍は支援",
        "A Mar supports. A Par - Bur.",
    ],
)
def test_a_move_is_not_swallowed_by_the_sentence_beside_it(sheet):
    assert read(sheet) == ({"FRANCE": ["A PAR - BUR"]}, [(1, "syntax")])


@pytest.mark.parametrize(
    "line",
    [
        "Spring 1901: all units hold",
        "Spring 1901 orders above are cancelled",
        "France (builds an army)",
        "To: England",
    ],
)
def test_a_line_that_says_more_than_a_title_is_a_problem(line):
    assert [number for number, _ in read(line)[1]] == [1]


def test_one_verb_serves_a_list_in_winter():
    winter = position("W1901A")
    for sheet in ("France: Builds A(Par), F(Bre)", "France builds: A Par and F Bre", "Build A Par, F Bre"):
        assert read(sheet, winter) == ({"FRANCE": ["A PAR B", "F BRE B"]}, [])
    assert read("A Bur", winter) == ({}, [(1, "syntax")])


@pytest.mark.parametrize(
    "sheet",
    [
        "## Orders\n### 1. A PAR - BUR\n### 2. A MAR H",
        "<think>\nF BRE - ENG\nNo, wait.\n</think>\n<orders>\nA PAR - BUR\nA MAR H\n</orders>",
        "<answer><order>A PAR - BUR</order><order>A MAR H</order></answer>",
        '{"reasoning": "F BRE - ENG? But \\"no\\".", "orders": ["A PAR \\u2192 BUR", "A MAR H"]}',
        '["\\u30d1\\u30ea - BUR", "A MAR H"]',
        "My orders: A PAR - BUR, A MAR H",
        "**Final orders:** A PAR - BUR; A MAR H",
        "Final answer: A PAR - BUR, A MAR H",
        "## Why not Picardy?\n## Final orders\nA PAR - BUR\nA MAR H",
    ],
)
def test_replies_of_language_models(sheet):
    assert read(sheet, power="FRANCE") == (FRENCH, [])


def test_an_order_that_is_only_in_a_remark_is_a_problem():
    assert read("A PAR - BUR (meanwhile F BRE - MAO)\nA MAR H") == (FRENCH, [(1, "remark")])


@pytest.mark.parametrize(
    ("sheet", "orders", "unread"),
    [
        (
            "Disband A RUH. A MUN and F DEN stay. Disband A HOL.",
            ["A RUH D", "A MUN H", "F DEN H", "A HOL D"],
            False,
        ),
        (
            "Disband A RUH; A MUN and F DEN stay; disband A HOL",
            ["A RUH D", "A MUN H", "F DEN H", "A HOL D"],
            False,
        ),
        ("Disband A RUH, A MUN and F DEN stay", ["A RUH D", "F DEN H"], True),
        ("Disband A RUH, A MUN and F DEN can wait", ["A RUH D"], True),
        ("Disband A RUH. A MUN.", ["A RUH D"], True),
        ("Disband A RUH, A MUN and disband A HOL", ["A RUH D", "A MUN D", "A HOL D"], False),
        ("**Removals:**\n- A RUH\n- A HOL", ["A RUH D", "A HOL D"], False),
        ("Removals:\n- A RUH\nTo keep:\n- A MUN", ["A RUH D"], True),
    ],
)
def test_a_winter_verb_is_shared_only_within_its_list(sheet, orders, unread):
    found, problems = read(sheet, position("W1901A", GERMANY="A MUN, A RUH, F DEN, A HOL"), power="GERMANY")
    assert set(found.get("GERMANY", ())) <= set(orders) if unread else found["GERMANY"] == orders
    assert bool(problems) == unread
