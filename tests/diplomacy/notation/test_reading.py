import re

import pytest
from helpers import ROOT, position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

BOARD = position(
    FRANCE="A PAR, A MAR, A GAS, A PIC, F MAO",
    ENGLAND="A LON, F NTH, F ENG",
    TURKEY="F CON",
)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Mar S Par -> Bur -> Support cut by Pie - Mar", "A MAR S A PAR - BUR"),
        ("F Mao to the north coast of Spain", "F MAO - SPA/NC"),
        ("F Mid-Atlantic - North Atlantic", "F MAO - NAO"),
        ("F CON - BUL/NC", "F CON - BUL/EC"),
        ("F Nth S Eng F Eng", "F NTH S F ENG"),
        ("Use F Nth to convoy A Lon to Bel", "F NTH C A LON - BEL"),
        ("A Lon convoy to Bel", "A LON - BEL VIA"),
        ("A Par - Bur!", "A PAR - BUR"),
        ("A Par - Bur (Paris to Burgundy)", "A PAR - BUR"),
        ("F. Mao - Por", "F MAO - POR"),
        ("A Mar S A Par (-> Bur)", "A MAR S A PAR - BUR"),
        ("A Par - Switzerland", "A PAR - SWI"),
        ("パリをガスコーニュで攻撃", "A GAS - PAR"),
        ("ロンドンからベルギーへ北海の海軍が輸送", "F NTH C A LON - BEL"),
        ("フ\u3099ルコ\u3099ーニュへパリの陸軍を移動", "A PAR - BUR"),
    ],
)
def test_reads(text, order):
    assert str(dip.parse_order(text, BOARD)) == order


@pytest.mark.parametrize(
    ("text", "kind", "at", "words"),
    [
        ("A Par - Burgundyy", "unknown-province", "Burgundyy", "did you mean Burgundy (BUR)?"),
        ("A Par - Gulf of Mexico", "unknown-province", "Gulf", "'Gulf of Mexico'"),
        ("ﾊﾟﾘの陸軍をﾏﾄﾞﾘｰﾄﾞへ", "unknown-province", "ﾏ", "'ﾏﾄﾞﾘｰﾄﾞ'"),
        ("A Par mvoes to Bur", "syntax", "mvoes", "did you mean moves"),
        ("A Par - Bur - Mun", "syntax", "- Mun", "left over"),
        ("A Par - Bur (Pic)", "remark", "(Pic)", "use read_sheet"),
        ("A Par - Bur (as agreed)", "remark", "(as", "free text, '(as agreed)'"),
        ("A Par - Bur  # cancelled", "remark", "#", "free text, '# cancelled'"),
        ("A Par - Bur quickly", "remark", "quickly", "free text, 'quickly'"),
        ("A Par !-> Bur", "remark", "!", "free text, '!'"),
        ("[ ] A Par - Bur", "remark", "[", "free text, '[ ]'"),
        ("A Mar S A Par - Burgundyy", "unknown-province", "Burgundyy", "did you mean Burgundy (BUR)?"),
        ("F Nth - Nor", "ambiguous", "Nor", "F NTH - NWG or F NTH - NWY"),
    ],
)
def test_a_refusal_says_why_and_where(text, kind, at, words):
    with pytest.raises(tr.OrderError) as caught:
        dip.parse_order(text, BOARD)
    assert (caught.value.kind, caught.value.position, caught.value.text) == (kind, text.index(at), text)
    assert words in str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "F Mid-Atlantic",
        "A Mar S A Par (moving to Burgundy next)",
        "A Mar S A Par — Burgandie region",
        "A Lon - Nth - New Amsterdam",
        "A Pic - Bel (using the convoy route)",
        "F Mao - Spa (the sunny coast)",
        "A Par - Bur: nice, A Mar - Spa",
        "F Nth convoys to Bel",
        "~~A Par - Bur~~",
        "A Par <- Bur",
        "パリ、ブルゴーニュ",
        "パリのブルゴーニュへの移動を支援",
        "パリに増設しない",
        "A Par - Bur (do not do this)",
        "A Par - Bur (I meant Picardy)",
        "A Par - Bur (provided England agrees)",
        "A Par - Bur（パリへ変更）",
        "A Par - Bur FAILS (cancel this order)",
        "A Par - Bur (and also A Mar S A Par - Bur)",
        "A Par - Bur // F Mao - Por // A Mar - Spa",
        "A Mar S A Gas (to Burgndy)",
        "A Par stays: it supports Gascony",
        "Waive (x2)",
        "F Nth convoy move to Bel",
        "ブルゴーニュの陸軍をパリに攻撃させる",
        "マルセイユの陸軍はブルゴーニュ・ガスコーニュを支援",
    ],
)
def test_what_a_looser_reader_would_misread(text):
    with pytest.raises(tr.OrderError):
        dip.parse_order(text, BOARD)


def test_resolve_and_check_take_orders_only():
    with pytest.raises(tr.OrderError, match="read_sheet") as caught:
        dip.resolve(BOARD, {"FRANCE": ["A Par - Bur (as agreed)"]})
    [problem] = dip.check(BOARD, "FRANCE", "A Par - Bur (as agreed)")
    assert (caught.value.kind, problem.kind, problem.fatal) == ("remark", "remark", True)


@pytest.mark.parametrize("form", ["{}) ", "({}) ", "{}. ", "[{}] ", "- {}) "])
@pytest.mark.parametrize("letter", [*"abcdfhmrstw", "C", "iv"])
def test_the_letter_of_a_list_is_no_word_of_the_order(form, letter):
    assert str(dip.parse_order(form.format(letter) + "Lon - Wal", BOARD)) == "A LON - WAL"


def test_candidates_are_data():
    for text, candidates in [
        ("F Nth - Nor", ("F NTH - NWG", "F NTH - NWY")),
        ("A Par - Burgundyy", ("BUR",)),
    ]:
        with pytest.raises(tr.OrderError) as caught:
            dip.parse_order(text, BOARD)
        assert caught.value.candidates == candidates


def test_an_order_in_another_powers_name_is_not_carried_out():
    with pytest.raises(tr.OrderError, match="names GERMANY, but is given by FRANCE"):
        dip.parse_order("Germany: A Par - Bur", BOARD, "FRANCE")
    assert str(dip.parse_order("England: A Lon H", BOARD, "FRANCE")) == "A LON H"


def test_names_come_from_the_map():
    data = dip.load_map().to_dict()
    data["provinces"]["PAR"] |= {"name": "Lutetia", "ja": "ルテティア", "aliases": ["Isle of the Seine"]}
    state = dip.start(dip.load_map(data))
    for text in ("Lutetia holds", "ルテティアは待機", "A isle of the Seine H"):
        assert str(dip.parse_order(text, state)) == "A PAR H"
    with pytest.raises(tr.OrderError, match="unknown province"):
        dip.parse_order("Paris holds", state)


def test_every_example_in_the_manuals_table_reads():
    page = (ROOT / "docs/notation.md").read_text(encoding="utf-8")
    examples = re.findall("`(.+?)`", page[page.index("| Style") : page.index("Names of places")])
    assert len([dip.parse_order(text, dip.start()) for text in examples]) > 30


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("パリ→ブルゴーニョ", "「ブルゴーニョ」という地域はありません。ブルゴーニュ（BUR）"),
        ("パリ→ルールブルグ", "「ルールブルグ」という地域"),
        ("パリ→ブルゴーニュ　ありがとう", "命令ではない「ありがとう」"),
        ("パリの陸軍はブルゴーニュへ急ぎたい", "「急ぎたい」"),
        ("パリはブルゴーニュへ行かない", "「行かない」は命令に使える言葉ではありません"),
        ("F Nth - Nor", "「F 北海 → ノルウェー海」または「F 北海 → ノルウェー」"),
        ("Germany: A Par - Bur", "ドイツの命令として書かれていますが、提出したのはフランスです"),
        ("パリの陸軍", "行動が書かれていません"),
    ],
)
def test_problems_in_japanese_quote_whole_words(text, words):
    with pytest.raises(tr.OrderError, match=words):
        dip.parse_order(text, BOARD, "FRANCE", lang="ja")
    [problem] = dip.check(BOARD, "FRANCE", text, lang="ja")
    assert words in problem.message


def test_a_respelt_name_is_never_taken_for_another_province():
    data = dip.load_map().to_dict()
    data["provinces"]["BUR"] |= {"ja": "カーナ"}
    data["provinces"]["PIC"] |= {"ja": "ガナ"}
    state = dip.start(dip.load_map(data))
    for name, code in [("カーナ", "BUR"), ("ガナ", "PIC"), ("かーな", "BUR")]:
        assert dip.parse_order(f"パリ→{name}", state).destination == code
    with pytest.raises(tr.OrderError, match="ambiguous"):
        dip.parse_order("パリ→ガーナ", state)


def test_the_board_completes_an_order_only_if_one_fits():
    state = position("F1901R", FRANCE="A BUR, A SIL", dislodged={"GERMANY": ["A BUR", "A SIL"]})
    assert str(dip.parse_order("Retreat to Ruhr", state, "GERMANY")) == "A BUR R RUH"
    for text in ("Retreat to Munich", "Disband"):
        with pytest.raises(tr.OrderError, match="ambiguous"):
            dip.parse_order(text, state, "GERMANY")
    winter = position("W1901A", FRANCE="A PAR", centers={"FRANCE": ["PAR", "BRE"]})
    assert str(dip.parse_order("Build a fleet", winter, "FRANCE")) == "F BRE B"
    with pytest.raises(tr.OrderError):
        dip.parse_order("A Par", position("W1901A", FRANCE="A PAR, A BUR", centers={"FRANCE": ["PAR"]}))


@pytest.mark.parametrize("name", ["独", "独軍", "GER", "German", "ＧＥＲＭＡＮＹ", "ﾄﾞｲﾂ", " deu "])
def test_a_power_is_known_by_any_of_its_names(name):
    assert list(dip.legal_orders(dip.start(), name)) == ["BER", "KIE", "MUN"]


def test_a_name_of_two_powers_is_refused():
    data = dip.load_map().to_dict()
    for power in ("AUSTRIA", "GERMANY"):
        data["powers"][power]["aliases"] = ["Kaiser"]
    with pytest.raises(tr.RulesError, match="could be AUSTRIA or GERMANY"):
        dip.legal_orders(dip.start(data), "kaiser")


@pytest.mark.parametrize(
    ("text", "first", "second", "orders"),
    [
        ("London to Yorkshire", "A LON", "F LON", ["A LON - YOR", "F LON - YOR"]),
        ("Fleet Spain holds", "F SPA/NC", "F SPA/SC", ["F SPA/NC H", "F SPA/SC H"]),
        ("Army Liv holds", "A LVP", "A LVN", ["A LVP H", "A LVN H"]),
        ("Wales supports London", "A WAL, A LON", "A WAL, F LON", ["A WAL S A LON", "A WAL S F LON"]),
    ],
)
def test_a_text_that_was_read_before_is_read_again_on_another_board(text, first, second, orders):
    states = [position(ENGLAND=units) for units in (first, second)]
    assert [str(dip.parse_order(text, state)) for state in states * 2] == orders * 2
