"""The board in a real JupyterLab, with one server and one tab. Screenshots go to pytest's folder."""

import json
import os
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

#: In milliseconds. It is only ever waited out if a test fails.
PATIENCE = 180_000
HOSTILE = "<img src=x onerror=alert(1)>"
SETUP = f"""
import threading, types
from tabletop_rules import diplomacy as dip
HOSTILE = {HOSTILE!r}
def position(phase, **units):
    return dip.State.from_dict({{"phase": phase, "units": units}})
"""
RUN = """async (code) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = 0;
    notebook.activeCell.model.sharedModel.setSource(code);
    await jupyterapp.commands.execute("notebook:run-cell");
}"""
ASK = """async (expression) => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const request = { code: "", silent: true, user_expressions: { answer: expression } };
    return (await kernel.requestExecute(request).done).content.user_expressions.answer;
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("jupyterlab")


@pytest.fixture(scope="module")
def address(browser, folder):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    cells = [nbformat.v4.new_code_cell()]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), folder / "board.ipynb")
    settings = folder / "home/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
        "--LabApp.extension_manager=readonly",
    ]
    with (folder / "server.log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=folder,
            env=os.environ | dict.fromkeys(homes, str(folder / "home")),
            stdout=log,
            stderr=log,
        )
    try:
        # The server writes the page that opens it once it has written its address.
        while not list(folder.glob("home/jpserver-*-open.html")):
            assert server.poll() is None, (folder / "server.log").read_text()
            time.sleep(0.1)
        found = json.loads(next(folder.glob("home/jpserver-*.json")).read_text())
        yield f"{found['url']}doc/tree/board.ipynb?token={found['token']}"
    finally:
        server.terminate()
        server.wait()


class Lab:
    def __init__(self, tab, folder):
        self.tab, self.folder, self.board = tab, folder, tab.locator(".tabletop-board")

    def show(self, code):
        """Run code that makes `board` in the notebook's cell, and wait for the new board."""
        self.board.evaluate_all("boards => boards.forEach(board => board.className = '')")
        self.tab.evaluate(RUN, f"{SETUP}\n{code}\nboard")
        self.board.or_(self.tab.locator(".jp-OutputArea [data-mime-type$=stderr]")).first.wait_for()
        assert self.board.count() == 1, self.tab.locator(".jp-OutputArea").inner_text()

    def python(self, expression):
        answer = self.tab.evaluate(ASK, expression)
        assert answer["status"] == "ok", answer
        return answer["data"]["text/plain"]

    def pane(self, name):
        return self.board.locator(f"[data-pane={name}]")

    def button(self, name):
        return self.board.get_by_role("button", name=name, exact=True)

    def point(self, selector, touch=False):
        """Click where the thing is, whatever lies over it."""
        find = """(board, selector) => {
            const { x, y, width, height } = board.querySelector(selector).getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }"""
        self.board.locator(selector).wait_for(state="attached")
        (self.tab.touchscreen.tap if touch else self.tab.mouse.click)(*self.board.evaluate(find, selector))

    def says(self, pane, text):
        expect(self.pane(pane)).to_contain_text(text, timeout=PATIENCE)

    def lists(self, *orders):
        expect(self.board.locator(".given > :first-child")).to_have_text(list(orders), timeout=PATIENCE)

    def has_focus(self, locator):
        expect(locator).to_be_focused(timeout=PATIENCE)

    def photograph(self, name):
        self.board.screenshot(path=self.folder / f"{name}.png")


@pytest.fixture(scope="module")
def opened(browser, address, folder):
    tab = browser.new_page(viewport={"width": 1280, "height": 1300}, has_touch=True)
    tab.set_default_timeout(PATIENCE)
    tab.goto(address)
    tab.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    )
    tab.evaluate("async () => { await jupyterapp.restored; jupyterapp.shell.collapseLeft(); }")
    troubles, home = [], address.partition("/doc/")[0]
    tab.on("dialog", lambda dialog: (troubles.append(dialog.message), dialog.dismiss()))
    tab.on("pageerror", lambda error: "blob:" in (error.stack or "") and troubles.append(error))
    tab.on("request", lambda sent: sent.url.startswith((home, "blob:", "data:")) or troubles.append(sent.url))
    yield Lab(tab, folder), troubles
    tab.close()


@pytest.fixture
def lab(opened):
    """An alert, an error in the board's script, or a request to another host fails the test."""
    lab, troubles = opened
    yield lab
    assert troubles == []


def test_a_turn_and_a_variation_with_the_mouse(lab):
    lab.show("board = dip.notebook.board()")
    lab.point('[data-unit="A PAR"]')
    lab.says("prompt", "To where?")
    assert lab.board.locator("[data-target]").count() == 4
    lab.point("[data-label=BUR]")
    lab.lists("A PAR - BUR")
    lab.point('[data-unit="A MAR"]')
    lab.button("Support").click()
    lab.point('[data-unit="A PAR"]')
    lab.point("[data-label=BUR]")
    lab.lists("A MAR S A PAR - BUR", "A PAR - BUR")
    expect(lab.pane("picture").locator('.support-move[data-order="A MAR S A PAR - BUR"]')).to_be_attached()

    lab.board.get_by_label("Power").select_option("GERMANY")
    lab.pane("content").get_by_text("A BER - KIE, A MUN - BUR, F KIE - DEN").click()
    lab.lists("A MAR S A PAR - BUR", "A PAR - BUR", "A BER - KIE", "F KIE - DEN", "A MUN - BUR")
    lab.point('[data-unit="F BRE"]')
    lab.says("prompt", "F BRE")
    lab.photograph("wide")
    lab.button("Resolve").click()
    lab.says("content", "A MUN - BUR failed")
    assert lab.python("board.game.state.power_at('BUR')") == "'FRANCE'"

    lab.button("Previous phase").click()
    lab.button("Remove A MAR S A PAR - BUR").click()
    lab.button("Resolve").click()
    lab.says("lines", "↳ S1901M: without A MAR S A PAR - BUR")
    assert lab.python("[game.state.power_at('BUR') for game in board.variations]") == "['FRANCE', None]"
    lab.python("setattr(board, 'orders', {'ITALY': 'Venice to Tyrolia'})")
    lab.lists("A VEN - TYR")
    lab.photograph("variation")


def test_the_keyboard_alone_gives_orders_and_leaves_the_notebook_alone(lab):
    lab.show("board = dip.notebook.board()")
    keys, entry = lab.tab.keyboard, lab.board.get_by_role("textbox")
    entry.press_sequentially("Vienna to Galicia\n")
    lab.lists("A VIE - GAL")
    expect(entry).to_have_value("", timeout=PATIENCE)
    lab.button("A BUD").press("Enter")
    lab.has_focus(lab.button("GAL"))
    keys.press("m")  # To JupyterLab, this would make the cell Markdown.
    keys.press("s")
    lab.says("prompt", "Support which unit?")
    lab.button("VIE").press("Enter")
    lab.has_focus(lab.button("To hold"))
    keys.press("Tab")
    keys.press("Enter")
    lab.has_focus(lab.button("A BUD S A VIE - GAL"))
    lab.button("Resolve").press("Enter")
    lab.says("steps", "Fall 1901")
    keys.press("ArrowLeft")
    lab.says("steps", "Spring 1901")
    keys.press("End")
    lab.says("steps", "Fall 1901")
    assert lab.tab.locator(".jp-CodeCell").count() == 1


def test_a_users_text_stays_text_on_another_map(lab):
    lab.show(
        'data = dip.load_map("hundred").to_dict()\n'
        'data["powers"]["FRANCE"]["name"] = data["provinces"]["PAR"]["name"] = HOSTILE\n'
        "board = dip.notebook.board(dip.start(dip.load_map(data)))"
    )
    lab.says("orders", HOSTILE)
    entry = lab.board.get_by_role("textbox")
    entry.fill(f"{HOSTILE}?!<b>")
    entry.press("Enter")
    lab.says("notice", "onerror")
    expect(entry).to_have_value(f"{HOSTILE}?!<b>")
    lab.point('[data-unit="A PAR"]')
    lab.says("prompt", "To where?")
    assert lab.board.locator("img").count() == 0
    lab.photograph("variant")
    lab.board.get_by_label("Enlarge").check()
    lab.board.locator("[data-label=CHA]").scroll_into_view_if_needed()
    lab.photograph("enlarged")
    lab.point("[data-label=CHA]")
    lab.lists("A PAR - CHA")


def test_the_board_answers_while_the_search_works(lab):
    lab.show(
        "go_on = threading.Event()\n"
        "mix = [([dip.Hold('A PAR')], 1)]\n"
        "found = types.SimpleNamespace(values={'FRANCE': 0.25}, mix=lambda power: mix)\n"
        "dip.search = types.SimpleNamespace(analyse=lambda state, **_: go_on.wait() and found)\n"
        "board = dip.notebook.board(position('S1901M', FRANCE=['A PAR']))"
    )
    lab.button("Suggest").click()
    lab.says("content", "Searching")
    lab.point('[data-unit="A PAR"]')
    lab.point("[data-label=PIC]")
    lab.lists("A PAR - PIC")
    lab.python("go_on.set()")
    lab.pane("content").get_by_text("A PAR H").click()
    lab.lists("A PAR H")


def test_touch_on_a_narrow_dark_screen_in_japanese(lab):
    lab.tab.set_viewport_size({"width": 460, "height": 1300})
    lab.tab.evaluate("jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})")
    lab.tab.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    lab.tab.locator("#jupyterlab-splash").wait_for(state="detached")
    lab.show("board = dip.notebook.board(position('F1901M', FRANCE=['F MAO', 'A PAR']), lang='ja')")
    lab.point('[data-unit="F MAO"]', touch=True)
    lab.point("[data-center=SPA]", touch=True)
    lab.says("prompt", "どれにしますか")
    lab.photograph("narrow")
    lab.point('.coast[data-do*="SPA/SC"]', touch=True)
    lab.lists("F 中大西洋 → スペイン南岸")
    lab.button("判定").tap()
    lab.says("steps", "冬")
    assert lab.board.evaluate("board => board.scrollWidth <= board.clientWidth")
    assert lab.board.evaluate("board => getComputedStyle(board).color") == "rgb(255, 255, 255)"
