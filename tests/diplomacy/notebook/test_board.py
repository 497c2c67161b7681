"""The board's Python side, driven by the messages that its buttons and its map send."""

import json
import subprocess
import sys
import threading
from html.parser import HTMLParser
from random import Random
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from helpers import position, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw, openings
from tabletop_rules.diplomacy.notebook._book import Book
from tabletop_rules.diplomacy.notebook._html.prompt import Prompt
from tabletop_rules.diplomacy.notebook._session import Session

HOSTILE = "<img src=x onerror=alert(1)>"
MAGINOT = ["A MAR S A PAR - BUR", "A PAR - BUR", "F BRE - MAO"]
PICARDY = ["A MAR - SPA", "A PAR - PIC", "F BRE - MAO"]
YEAR = (
    dip.Game(dip.start(), id="Club")
    .play({"FRANCE": ["A PAR - PIC", "A MAR - GAS"], "GERMANY": ["A MUN - BUR"]})
    .play({"FRANCE": ["A PIC - BUR", "A GAS S A PIC - BUR"], "GERMANY": ["F KIE - HOL"]})
    .play({"GERMANY": ["A BUR R BEL"]})
    .play({"GERMANY": ["A MUN B", "F KIE B"]})
)


class Page(HTMLParser):
    """The `text`, the `tags`, and each working button's text and action."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.buttons, self.inside = "", set(), [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "button" and "disabled" not in dict(attributes):
            self.buttons.append(["", json.loads(dict(attributes)["data-do"])])
            self.inside = True

    def handle_endtag(self, tag):
        self.inside &= tag != "button"

    def handle_data(self, data):
        self.text += f"{data} "
        if self.inside:
            self.buttons[-1][0] += data


def page(board, *panes):
    return Page("".join(board._panes[name] for name in panes or board._panes))


def send(board, *actions):
    for action in actions:
        board._handle_custom_msg(action, [])


def press(board, text):
    send(board, next(action for label, action in page(board).buttons if text in label))


def listed(board):
    return {power: texts(own) for power, own in board.orders.items()}


def with_neutrals_and_one_way_borders():
    data = dip.load_map("standard").to_dict()
    data["powers"]["ITALY"]["neutral"] = True
    data["provinces"]["PAR"]["army"].remove("BUR")
    data["provinces"]["BUR"]["army"].remove("PAR")
    data["provinces"]["PAR"]["army_one_way"] = ["BUR"]
    return position(map=dip.load_map(data), FRANCE="A PAR, A BUR, A MAR, A PIC", ITALY="A PIE, F LYO")


def after_random_play(name, phases):
    state, rng = dip.start(name), Random(1)
    for _ in range(phases):
        state = dip.resolve(
            state, {one: dip.random_orders(state, one, rng) for one in dip.actors(state)}
        ).state
    return state


AT_SEA = {"FRANCE": "F MAO, A GAS, F POR, A BRE, F ENG", "ENGLAND": "A LON, F NTH, F SPA/NC, A YOR, F WES"}
POSITIONS = {
    "start": dip.start,
    "coasts and convoys": lambda: position(**AT_SEA),
    "no VIA": lambda: position(**AT_SEA, rules="1971"),
    "retreat": lambda: YEAR.back(2).state,
    "retreat to a coast": lambda: position(
        "S1901R",
        ENGLAND="F MAO",
        dislodged={"FRANCE": ["F MAO"]},
        retreats={"F MAO": ["SPA/NC", "SPA/SC", "POR"]},
    ),
    "winter": lambda: position(
        "W1901A",
        FRANCE="A PAR, F SPA/SC",
        centers={"RUSSIA": ["STP", "MOS"], "ITALY": ["ROM"], "FRANCE": ["PAR"]},
    ),
    "neutrals and one way": with_neutrals_and_one_way_borders,
    "hundred": lambda: after_random_play("hundred", 4),
    "ancmed": lambda: after_random_play("ancmed", 3),
}


@pytest.mark.parametrize("name", POSITIONS)
def test_the_buttons_give_every_legal_order_and_no_other(name):
    state = POSITIONS[name]()
    session = Session(dip.Game(state), Book(None, state), "en")

    def reachable(pick):
        session.pick = pick
        for _, action in Page(Prompt(session).html()).buttons:
            session.pick, session.node.edits = pick, []
            session.act(action)
            if session.node.orders:
                yield from ((power, order) for power, own in session.node.orders.items() for order in own)
            elif session.pick and session.pick not in seen:
                seen.add(session.pick)
                yield from reachable(session.pick)

    legal = [(power, *item) for power in state.map.players for item in dip.legal_orders(state, power).items()]
    assert legal
    for power, province, orders in legal:
        session.act(["unit", province])
        seen = {session.pick}
        assert set(reachable(session.pick)) == {(power, order) for order in orders}


@pytest.mark.parametrize(
    ("clicks", "order"),
    [
        ("GAS GAS", "A GAS H"),
        ("GAS LON", "A GAS - LON VIA"),
        ("MAO SPA SPA/NC", "F MAO - SPA/NC"),
        ("GAS support BRE BRE", "A GAS S A BRE"),
        ("POR support MAO SPA SPA/SC", "F POR S F MAO - SPA/SC"),
        ("ENG convoy LON BEL", "F ENG C A LON - BEL"),
        ("MAO MOS GAS NTH POR MAO", "F POR - MAO"),
    ],
)
def test_clicks_on_the_map(clicks, order):
    board = dip.notebook.board(position(**AT_SEA))
    send(board, *(["kind" if click.islower() else "place", click] for click in clicks.split()))
    assert listed(board) == {"FRANCE": [order]}


def test_a_new_order_replaces_the_old_and_a_waive_replaces_a_build():
    board = dip.notebook.board(YEAR.back())
    for site, choice in (("KIE", "Build an army"), ("KIE", "Build a fleet"), ("MUN", "Build an army")):
        send(board, ["place", site])
        press(board, choice)
    assert listed(board) == {"GERMANY": ["F KIE B", "A MUN B"]}
    send(board, ["place", "MUN"])
    press(board, "Waive")
    assert listed(board) == {"GERMANY": ["F KIE B", "WAIVE"]}
    press(board, "Clear")
    press(board, "Undo")
    press(board, "×")
    assert listed(board) == {"GERMANY": ["WAIVE"]}


def test_typed_orders_find_their_powers_and_get_warnings():
    board = dip.notebook.board()
    send(board, ["type", "パリの陸軍をピカルディへ; A Mar S Par-Bur\nMunich to Ruhr"])
    expected = {"FRANCE": ["A PAR - PIC", "A MAR S A PAR - BUR"], "GERMANY": ["A MUN - RUH"]}
    assert listed(board) == expected
    assert dip.check(dip.start(), "FRANCE", expected["FRANCE"])[0].message in page(board, "orders").text
    send(board, ["type", "A BER - KIE; A PAR - BUR unless Germany objects"])
    assert listed(board) == expected
    assert "unless Germany objects" in page(board, "notice").text


def test_a_typed_waive_is_the_chosen_powers():
    board = dip.notebook.board(POSITIONS["winter"]())
    send(board, ["power", "RUSSIA"], ["type", "waive"])
    assert listed(board) == {"RUSSIA": ["WAIVE"]}


def test_orders_are_set_from_python():
    board = dip.notebook.board()
    board.orders = {"france": ["Paris to Burgundy", dip.Hold("F BRE")], "ITALY": "A VEN H, A ROM - MOS"}
    assert listed(board) == {"FRANCE": ["A PAR - BUR", "F BRE H"], "ITALY": ["A VEN H", "A ROM - MOS"]}
    assert 'data-order="A PAR - BUR"' in board._picture
    board.orders = "Turkey: A Con - Bul"
    assert listed(board) == {"TURKEY": ["A CON - BUL"]}
    with pytest.raises(TypeError):
        board.orders["FRANCE"] = []


@pytest.mark.parametrize(
    "bad",
    [
        {"ITALY": "A VEN H", "FRANCE": ["A PAR - XYZ"]},
        {"SPAIN": []},
        {"FRANCE": "hello"},
        {"FRANCE": [5]},
        ["A PAR H"],
        None,
        "hello",
    ],
)
def test_bad_orders_raise_and_change_nothing(bad):
    board = dip.notebook.board()
    board.orders = {"FRANCE": MAGINOT}
    before = board.get_state()
    with pytest.raises(tr.RulesError):
        board.orders = bad
    assert (listed(board), board.get_state()) == ({"FRANCE": MAGINOT}, before)


@pytest.mark.parametrize(
    "arguments",
    [{"subject": "standard"}, {"book": "games.jsonl"}, {"lang": "fr"}, {"subject": YEAR.resolutions[0]}],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(tr.RulesError):
        dip.notebook.board(**arguments)


def test_stale_and_senseless_messages_do_nothing():
    board = dip.notebook.board()
    stale = [action for _, action in page(board).buttons if action[0] in ("enter", "resolve")]
    board.resolve()
    send(
        board,
        *stale,
        None,
        [],
        {},
        ["go", 99],
        ["place", "XYZ"],
        ["place", "X/Y"],
        ["token", ""],
        ["kind", 1],
    )
    assert (len(board.game.resolutions), board.orders) == (1, {})


def test_stepping_through_a_game_shows_its_orders_and_reasons():
    drawn = YEAR.declare_draw()
    board = dip.notebook.board(drawn)
    assert board.game is drawn
    send(board, ["first"], ["previous"], ["next"])
    assert (board.game, board.orders) == (YEAR.back(3), YEAR.resolutions[1].orders)
    assert YEAR.resolutions[1].explain("PIC") in page(board, "content").text
    send(board, ["last"], ["next"])
    assert board.game is drawn
    board.resolve()
    assert board.game == YEAR.play({})


def test_variations_lose_nothing():
    board = dip.notebook.board(YEAR)
    board.orders = {"ITALY": "A VEN - TYR"}
    send(board, ["first"])
    board.orders = {"FRANCE": MAGINOT}
    board.resolve()
    side = YEAR.back(4).play({"FRANCE": MAGINOT})
    assert (board.game, board.variations) == (side, (YEAR, side))
    board.back()
    board.forward()
    assert board.game == side
    press(board, "S1902M")
    assert (board.game, listed(board)) == (YEAR, {"ITALY": ["A VEN - TYR"]})
    press(board, "↳")
    assert listed(board) == {"FRANCE": MAGINOT}
    board.orders = {"GERMANY": "A MUN - BUR", "FRANCE": ["A MAR - GAS", "A PAR - PIC"]}
    board.resolve()
    assert (board.game, board.variations) == (YEAR.back(3), (YEAR, side))


def test_the_same_builds_in_another_sequence_can_be_another_line():
    board = dip.notebook.board(position("W1901A", FRANCE="A GAS", centers={"FRANCE": ["PAR", "BRE"]}))
    for builds in (["A PAR B", "A BRE B"], ["A BRE B", "A PAR B"]):
        board.orders = {"FRANCE": builds}
        board.resolve()
        assert board.game.state.unit_at(builds[0][2:5])
        board.back()


def test_a_won_game_goes_no_further():
    centers = sorted(dip.start().map.supply_centers)[:18]
    board = dip.notebook.board(position(FRANCE="A PAR", centers={"FRANCE": centers}))
    assert "Resolve" not in dict(page(board).buttons)
    for attempt in (board.resolve, lambda: setattr(board, "orders", "A PAR H")):
        with pytest.raises(tr.RulesError, match="over"):
            attempt()


def test_the_survey_is_the_book_of_the_first_spring_only():
    board = dip.notebook.board()
    send(board, ["power", "FRANCE"])
    for row in openings.survey("FRANCE", source="droidippy").head(3).itertuples():
        assert f"{row.name} {row.orders} {row.games} {row.score:.1f}" in page(board, "content").text
    while "Show more" in page(board).text:
        press(board, "Show more")
    assert len(page(board, "content").buttons) == len(openings.survey("FRANCE", source="droidippy"))
    press(board, "Maginot Opening")
    assert listed(board) == {"FRANCE": MAGINOT}
    board.resolve()
    for elsewhere in (board, dip.notebook.board(dip.start("fleet_rome"))):
        assert "Book" not in page(elsewhere).text


def test_an_explorer_is_the_book_of_later_phases_too():
    def game(id, spring, german, fall):
        return dip.Game(dip.start(), id=id).play({"FRANCE": spring, "GERMANY": german}).play({"FRANCE": fall})

    book = openings.Explorer(
        [
            game(HOSTILE, PICARDY, [], ["A PIC - BEL"]).concede("FRANCE"),
            game("b", PICARDY, ["A MUN - RUH"], ["A PIC - BEL"]),
            game("c", PICARDY, ["A MUN - RUH"], ["A PIC - BUR"]),
            game("d", MAGINOT, [], ["A BUR - BEL"]),
        ]
    )
    board = dip.notebook.board(book=book)
    send(board, ["power", "FRANCE"])
    press(board, "Picardy Opening")
    board.resolve()
    press(board, "Book")
    assert "A PIC - BEL, A SPA H, F MAO H 1 100.0" in page(board, "content").text
    press(board, "Same own units (3)")
    press(board, "▸")
    shown = page(board, "content")
    assert all(text in shown.text for text in ("A PIC - BEL: 100%", "won 1, undecided 1", f"{HOSTILE}, b"))
    assert "img" not in shown.tags
    press(board, "A PIC - BUR")
    assert listed(board) == {"FRANCE": ["A PIC - BUR", "A SPA H", "F MAO H"]}
    with pytest.raises(tr.RulesError, match="standard map"):
        dip.notebook.board(dip.start("hundred"), book=book)


@pytest.fixture
def search(monkeypatch):
    """In the search's place: it waits for `finish`, and then gives the `answer` or raises it."""
    begun, released, threads = threading.Event(), threading.Event(), []

    def analyse(state, **_):
        threads.append(threading.current_thread())
        begun.set()
        released.wait()
        if isinstance(fake.answer, Exception):
            raise fake.answer
        return fake.answer

    def finish():
        released.set()
        threads[-1].join()

    answer = SimpleNamespace(values={"FRANCE": 0.25}, mix=lambda _: [([dip.Move("A PAR", "GAS")], 1)])
    fake = SimpleNamespace(analyse=analyse, begun=begun, finish=finish, answer=answer)
    monkeypatch.setattr(dip, "search", fake, raising=False)
    yield fake
    released.set()


@pytest.mark.parametrize("moves_on", [False, True])
def test_a_suggestion_is_shown_only_in_its_own_position(search, moves_on):
    board = dip.notebook.board(position(FRANCE="A PAR"))
    press(board, "Suggest")
    search.begun.wait()
    assert "Searching" in page(board).text
    if moves_on:
        board.resolve()
        press(board, "Search")
    search.finish()
    assert ("A PAR - GAS" in page(board).text) is not moves_on


def test_a_search_that_fails_says_why(search):
    board, search.answer = dip.notebook.board(), tr.RulesError("the map is too large")
    press(board, "Suggest")
    search.begun.wait()
    search.finish()
    assert "the map is too large" in page(board).text


def test_without_widgets_the_cell_shows_the_plain_picture():
    board = dip.notebook.board(lang="ja")
    board.orders = {"FRANCE": MAGINOT}
    data, _ = board._repr_mimebundle_()
    assert data["image/svg+xml"] == draw.board(dip.start(), orders={"FRANCE": MAGINOT}, lang="ja").svg
    assert data["text/plain"] == "<Board at S1901M>"
    assert ElementTree.fromstring(board._panes["marks"]).tag == "svg"


def test_the_extra_is_loaded_late_and_is_all_that_the_board_needs():
    program = """if True:
        import sys
        from tabletop_rules import diplomacy as dip
        assert not {"anywidget", "ipywidgets", "traitlets"} & set(sys.modules)
        sys.modules.update(dict.fromkeys(["anywidget", "numba", "numpy", "pandas", "scipy"]))
        try:
            dip.notebook.board()
        except ImportError as error:
            print(error)
        del sys.modules["anywidget"]
        shown = str(dip.notebook.board()._panes)
        print("Balkan Gambit" in shown, "Suggest" in shown)
    """
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "install the extra tabletop-rules[notebook]" in printed
    assert printed.endswith("True False\n")
