"""A game's page: as text, and in a real browser."""

import re
from functools import partial
from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from tabletop_rules import Message, RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw
from tabletop_rules.diplomacy._games.review import Review, Row
from tabletop_rules.diplomacy.draw._page.document import _pooled

PHASES = ["S1901M", "F1901M", "F1901R", "W1901A", "S1902M"]


@pytest.fixture(scope="module")
def game():
    return (
        dip.Game(dip.start(), id="Club")
        .play({"FRANCE": ["A PAR - PIC", "A MAR - GAS"], "GERMANY": ["A MUN - BUR", "A BER - MOS"]})
        .play({"FRANCE": ["A PIC - BUR", "A GAS S A PIC - BUR"], "GERMANY": ["F KIE - HOL"]})
        .play({"GERMANY": ["A BUR R BEL"]})
        .play({"GERMANY": ["A MUN B", "F KIE B"]})
    )


@pytest.fixture
def visit(browser, tmp_path):
    """Open HTML from a file. Any error in the page, or request beyond that file, fails the test."""
    file, troubles, tabs = tmp_path / "game.html", [], []

    def visit(html, fragment="", **device):
        file.write_text(html, "utf-8")
        tabs.append(tab := browser.new_page(offline=True, **device))
        tab.on("pageerror", lambda error: troubles.append(error))
        tab.on("console", lambda message: troubles.append(message.text))
        tab.on(
            "request",
            lambda request: request.url.startswith((file.as_uri(), "data:")) or troubles.append(request.url),
        )
        tab.goto(file.as_uri() + fragment)
        return tab

    yield visit
    for tab in tabs:
        tab.close()
    assert troubles == []


def heading(tab):
    return tab.locator("section:visible h2").inner_text()


def shows(tab, subject, **options):
    return tab.evaluate(
        """(svg) => document.querySelector("#board > svg").isEqualNode(
            new DOMParser().parseFromString(svg, "image/svg+xml").documentElement)""",
        draw.board(subject, title="", **options).svg,
    )


def test_the_buttons_step_through_every_board_and_ruling(visit, game):
    tab = visit(draw.page(game, labels="en"))
    assert tab.title() == "Club"
    expect(tab.get_by_role("button", name="Previous phase")).to_be_disabled()
    for turn, following in zip(game.resolutions, PHASES[1:], strict=True):
        assert shows(tab, turn, labels="en")
        assert set(map(turn.explain, turn.outcomes)) <= set(tab.locator("li:visible").all_inner_texts())
        tab.get_by_role("button", name="Next phase").click()
        assert tab.url.endswith(f"#{following}")
    assert shows(tab, game.state, labels="en")
    assert heading(tab) == "Spring 1902 movement (to play)"
    expect(tab.get_by_role("button", name="Next phase")).to_be_disabled()
    tab.get_by_role("button", name="First phase").click()
    assert heading(tab) == "Spring 1901 movement"


def test_keys_list_and_slider_stay_in_step(visit, game):
    tab = visit(draw.page(game))
    slider, select = tab.get_by_role("slider"), tab.get_by_role("combobox")

    def place():
        assert select.input_value() == PHASES[int(slider.input_value())]
        return select.input_value()

    for key, index in [("ArrowLeft", 0), ("ArrowRight", 1), ("End", 4), ("ArrowRight", 4), ("Home", 0)]:
        tab.keyboard.press(key)
        assert place() == PHASES[index]
    select.select_option("W1901A")
    assert (place(), heading(tab)) == ("W1901A", "Winter 1901 adjustments")
    slider.fill("1")
    slider.press("ArrowRight")
    assert (place(), heading(tab)) == ("F1901R", "Fall 1901 retreats")


def test_the_address_names_a_phase(visit, game):
    tab = visit(draw.page(game.declare_draw(["FRANCE", "GERMANY"])), "#f1901r")
    report = tab.locator("section:visible")
    expect(report).to_contain_text("Germany captures BEL and HOL.")
    assert report.locator("tr", has_text="Germany").locator("td").all_inner_texts() == ["3 → 5", "3"]
    tab.evaluate("location.hash = 'end'")
    expect(report).to_contain_text("Final position")
    expect(report).to_contain_text("The game is over: a draw between France and Germany.")
    tab.evaluate("location.hash = 'nonsense'")
    expect(report).to_contain_text("Spring 1901 movement")


def test_the_whole_board_fits_a_wide_window_and_keeps_its_size(visit, game):
    tab, widths = visit(draw.page(game), viewport={"width": 1400, "height": 700}), set()
    for _ in PHASES:
        expect(tab.locator("#board > svg")).to_be_in_viewport(ratio=1)
        widths.add(tab.locator("#board > svg").bounding_box()["width"])
        tab.keyboard.press("ArrowRight")
    assert len(widths) == 1


def test_on_a_phone_in_japanese(visit, game):
    phone = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}
    tab = visit(draw.page(game, lang="ja", labels="ja", title="x" * 200), **phone)
    button = tab.get_by_role("button", name="次のフェイズ")
    expect(button).to_be_in_viewport(ratio=1)
    assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    button.tap()
    assert heading(tab) == "1901年秋 移動フェイズ"
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    assert tab.locator("#board > svg").bounding_box()["width"] == 360


@pytest.mark.parametrize(("lang", "width", "army"), [("en", 360, "Army"), ("ja", 390, "陸軍")])
def test_a_tap_makes_the_names_readable_on_a_phone(visit, game, lang, width, army):
    phone = {"viewport": {"width": width, "height": 740}, "is_mobile": True, "has_touch": True}
    tab = visit(draw.page(game, lang=lang, labels=lang), **phone)
    expect(tab.locator("#key").get_by_text(army)).to_be_visible()
    paris = tab.locator("#board [data-label=PAR]")
    box = paris.bounding_box()
    tab.touchscreen.tap(box["x"], box["y"])
    tab.keyboard.press("ArrowRight")
    expect(paris).to_be_in_viewport(ratio=1)
    assert paris.bounding_box()["height"] >= 12
    assert tab.evaluate("document.documentElement.scrollWidth") == width
    tab.locator("#zoom").tap()
    assert tab.locator("#board > svg").bounding_box()["width"] == width


def test_a_click_enlarges_a_large_board_in_a_wide_window(visit):
    tab = visit(draw.page(dip.Game(dip.start("modern"))), viewport={"width": 1280, "height": 720})
    paris = tab.locator("#board [data-label=PAR]")
    box = paris.bounding_box()
    tab.mouse.click(box["x"], box["y"])
    expect(paris).to_be_in_viewport(ratio=1)
    assert paris.bounding_box()["height"] >= 12 > box["height"]


def figures(tab):
    rows = tab.locator("#chart tr").evaluate_all("all => all.map(x => [...x.cells].map(y => y.textContent))")
    return {name: counts for name, *counts in rows}


def test_the_chart_counts_centres_after_the_fall_retreats_and_needs_no_script(visit, game):
    tab = visit(draw.page(game.play({})), java_script_enabled=False)
    expect(tab.get_by_role("img", name="Supply centres by year")).to_be_visible()
    table = figures(tab)
    assert (table["Power"], table["Germany"], table["Russia"]) == (["Start", "1901"], ["3", "5"], ["4", "4"])
    germany = tab.locator("#chart .power", has_text="5 Germany").locator("polyline").get_attribute("points")
    (x0, y0), (x1, y1) = (map(float, point.split(",")) for point in germany.split())
    assert x0 < x1
    assert y0 > y1
    assert figures(visit(draw.page(game.back(2))))["Power"] == ["Start"]


def test_the_chart_follows_the_calendar_and_leaves_neutrals_out(visit):
    game = dip.Game(dip.start({"name": "slow", "extends": "six_players", "year_step": 10}))
    for _ in range(4):
        game = game.play({})
    tab = visit(draw.page(game))
    assert figures(tab)["Power"] == ["Start", "1901", "1911"]
    assert tab.locator("th", has_text="Italy").count() == 0 < tab.locator("th", has_text="France").count()


def test_a_bar_is_full_only_with_the_lead_that_a_win_needs():
    board = dip.load_map({"name": "lead", "extends": "standard", "victory_centers": 4, "victory_lead": 5})
    shares = re.findall(r"--share:([\d.]+)", draw.page(dip.Game(dip.start(board))))
    assert sorted(shares) == ["0.33"] * 6 + ["0.50"]  # 3 of 4 + 5, and Russia's 4 of 3 + 5.


def test_the_chart_has_a_year_without_a_winter(visit):
    quiet = dip.Game(dip.start("france_austria")).play({}).play({}).play({}).play({})
    assert figures(visit(draw.page(quiet)))["Power"] == ["Start", "1901", "1902"]


@pytest.mark.parametrize(("board", "powers"), [("france_austria", 2), ("chaos", 34)])
def test_every_power_has_room_for_its_name_in_the_chart(visit, board, powers):
    tab = visit(draw.page(dip.Game(dip.start(board))))
    frame = tab.locator("#chart > svg").bounding_box()
    names = tab.locator("#chart .power text").evaluate_all("all => all.map(x => x.getBoundingClientRect())")
    assert len(names) == powers
    assert all(upper["bottom"] <= lower["top"] for upper, lower in pairwise(names))
    assert frame["y"] <= names[0]["top"] < names[-1]["bottom"] <= frame["y"] + frame["height"]


def test_without_scripts_the_rulings_can_still_be_read(visit, game):
    tab = visit(draw.page(game), java_script_enabled=False)
    assert tab.locator("section:visible").count() == len(PHASES)


@pytest.mark.parametrize("name", ["</script><b id=odd>{x}", "<!--<script>", "\"'&amp;]]>\\ 😀\u2028x"])
def test_names_stay_text(visit, name):
    names = {"name": name, "ja": name}
    board = dip.load_map(
        {"name": name, "extends": "standard", "powers": {"FRANCE": names}, "provinces": {"BUR": names}}
    )
    played = dip.Game(dip.start(board)).play({"FRANCE": [dip.Move("A PAR", "BUR")]})
    tab = visit(draw.page(played, labels="en", lang="ja", title=name))
    assert tab.locator("h1").text_content() == name
    assert name in figures(tab)
    assert name in tab.locator("#chart title").all_text_contents()
    assert name in tab.locator("h3").all_text_contents()
    assert shows(tab, played.resolutions[0], labels="en", lang="ja")
    assert (tab.locator("#odd").count(), tab.locator("script").count()) == (0, 2)


def test_a_game_that_has_not_begun(visit):
    tab = visit(draw.page(dip.Game(dip.start())))
    tab.keyboard.press("ArrowRight")
    assert (tab.title(), heading(tab)) == ("Diplomacy", "Spring 1901 movement (to play)")
    assert shows(tab, dip.start())


def test_messages_and_unresolved_orders_leave_no_trace(game):
    record = game.with_messages([Message("FRANCE", ("ITALY",), "Attack Munich", 0)]).to_diplomacy_package()
    record["phases"][-1]["orders"] = {"FRANCE": ["A BUR - RUH"]}
    secretive = dip.Game.from_dict(record)
    assert secretive.messages
    assert secretive.pending["FRANCE"]
    assert draw.page(secretive) == draw.page(dip.Game.from_dict(game.to_diplomacy_package()))


def test_a_record_that_differs_from_the_rulings_says_so(game):
    record = game.to_diplomacy_package()
    record["phases"][-1]["state"]["units"]["ITALY"].remove("A ROM")
    assert "the record has nothing where we rule A ROM" in draw.page(dip.Game.from_dict(record))
    assert "The record differs" not in draw.page(game)


def test_a_long_game_holds_the_map_once():
    endless = dip.load_map({"name": "endless", "extends": "standard", "victory_centers": 34})
    game, rng = dip.Game(dip.start(endless)), Random(1)
    for _ in range(100):
        game = game.play(
            {power: dip.random_orders(game.state, power, rng) for power in dip.actors(game.state)}
        )
    html = draw.page(game)
    coastline = max(re.findall(r' d="([^"]*)"', draw.board(game.state).svg), key=len)
    assert html.count(coastline) == 1
    assert len(html.encode()) < 2_000_000


def test_spliced_texts_come_back_whole():
    rng = Random(0)
    pieces = ["<g>", "</g>", ' d="M1 2"', ' d="', "\n", "<path", "<a long piece of text>", "é"]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(30))) for _ in range(200)]
    pool, recipes = _pooled(texts)
    runs = [zip(recipe[::2], recipe[1::2], strict=True) for recipe in recipes]
    assert ["".join("".join(pool[at : at + n]) for at, n in text_runs) for text_runs in runs] == texts


@pytest.mark.parametrize(
    ("options", "message"),
    [({"lang": "fr"}, "language"), ({"labels": "fr"}, "labels"), ({"title": 1}, "title")],
)
def test_bad_options_are_named(game, options, message):
    with pytest.raises(RulesError, match=message):
        draw.page(game, **options)


def test_a_page_needs_a_game():
    with pytest.raises(RulesError, match="must be a Game, not State"):
        draw.page(dip.start())


def test_a_japanese_picture_has_japanese_labels_unless_others_are_chosen():
    game = dip.Game(dip.start())
    for drawn in (lambda **options: draw.board(game.state, **options).svg, partial(draw.page, game)):
        assert drawn(lang="ja") == drawn(lang="ja", labels="ja") != drawn(lang="ja", labels="code")
        assert drawn() == drawn(labels="code")


def review_of(game, step, power, best):
    """One mistake, which is also the only moment."""
    row = Row(str(game.states[step].phase), power, 0.2, (), best, 0.05, 0.004, True, 0.08, -0.1, None, step)
    rival = row._replace(power=game.state.map.players[0], mistake=False, change=0.1)
    return Review(game, (rival, row), (row,), dict.fromkeys(game.state.map.players, 0.1))


@pytest.mark.parametrize("width", [390, 1280])
def test_a_moment_is_beside_its_board_with_the_better_orders(visit, game, width):
    best = ("A BUR - BEL", "F KIE - HOL")
    page = draw.page(game, review=review_of(game, 1, "GERMANY", best))
    tab = visit(page, viewport={"width": width, "height": 800})
    assert "knows nothing of deals" in tab.locator("#review").inner_text()
    expect(tab.locator(".moments")).to_be_hidden()
    tab.get_by_role("link", name="Fall 1901 movement: Germany slipped").first.click()
    expect(tab.locator(".moments tbody :is(th, td)")).to_have_text(
        ["Army in Burgundy", "hold (no legal order)", "move to Belgium"]
    )
    assert "5.0 ± 0.4 points" in tab.locator(".moments").inner_text()
    turn = game.resolutions[1]
    assert shows(tab, turn)
    tab.locator(".moments button").click()
    assert shows(tab, dip.resolve(turn.before, {**turn.orders, "GERMANY": best}))
    tab.locator(".moments button").click()
    assert shows(tab, turn)
    assert tab.evaluate("document.documentElement.scrollWidth") <= width


def test_better_orders_against_a_partner_come_with_a_warning():
    game = dip.Game(dip.start()).play({"ITALY": ["A VEN S F TRI"]})
    attack, peace = (
        draw.page(game, review=review_of(game, 0, "ITALY", (f"A VEN - {to}",))) for to in ("TRI", "PIE")
    )
    assert "attack Austria, with which it worked" in attack
    assert "with which it worked" not in peace


def test_names_in_a_review_stay_text(visit):
    name = "<img src=x onerror=alert(1)>{0}"
    provinces = {
        "AAA": {"terrain": "land", "army": ["BBB"], "supply_center": True, "name": name},
        "BBB": {"terrain": "land", "army": ["AAA"], "supply_center": True},
    }
    board = dip.load_map(
        {"name": "two", "powers": {"RED": {"name": name + "!"}, "BLUE": {}}, "provinces": provinces}
    )
    game = dip.Game(dip.State.from_dict({"map": board, "phase": "F1901M", "units": {"RED": ["A AAA"]}})).play(
        {}
    )
    tab = visit(draw.page(game, review=review_of(game, 0, "RED", ("A AAA - BBB",))))
    assert tab.locator(".moments").inner_text().count(name) == 3
    assert tab.locator("img").count() == 0


def test_a_review_of_another_game_is_refused(game):
    with pytest.raises(RulesError, match="the review is of"):
        draw.page(game.back(), review=review_of(game, 1, "GERMANY", ()))
    with pytest.raises(RulesError, match="a Review"):
        draw.page(game, review=True)
