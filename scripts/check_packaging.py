"""Install the last commit from a wheel, an sdist and a git URL, each with only the required dependencies,
and run the main jobs outside the checkout.

    python scripts/check_packaging.py
"""

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = """
import importlib.resources, importlib.util
from tabletop_rules import diplomacy as dip, dupli
from tabletop_rules.diplomacy import draw, openings

assert "site-packages" in dip.__file__ and not importlib.util.find_spec("numpy")
for name in ("py.typed", "diplomacy/search/weights.npz", "diplomacy/openings/droidippy.tsv"):
    assert importlib.resources.files("tabletop_rules").joinpath(name).is_file(), name
for name in ("board.js", "board.css"):
    assert importlib.resources.files(dip.notebook).joinpath("_html", name).is_file(), name
orders = ["パリの陸軍をブルゴーニュへ", "Marseilles supports Paris to Burgundy", "F BRE - MAO"]
dip.Game(dip.start()).play({"FRANCE": orders}).save("game.json")
game = dip.Game.load("game.json")
assert game.state.power_at("BUR") == "FRANCE" and len(dip.start("chaos").map.powers) == 34
assert openings.name_of("FRANCE", orders) == "Maginot Opening"
assert "A PAR - BUR" in game.resolutions[0]._repr_svg_() and "<script" in draw.page(game)
assert dupli.play_round(dupli.start(), {0: ("DRILL", "DRILL"), 1: ("TYRANNY", "CHARGE")}).war.winners == (1,)
assert dupli.advise(dupli.view(dupli.start(3), 0)).chances
assert "<svg" in dip.start("hundred")._repr_svg_() and "A PAR" in dip.describe(dip.start(), "FRANCE")
"""


def check(source: Path | str, folder: Path) -> None:
    venv.create(folder)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    python = programs / "python"
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", "-q", source], check=True)
    subprocess.run([python, "-I", "-c", PROGRAM], cwd=folder, check=True)
    command = [programs / "tabletop-rules", "adjudicate", "-"]
    report = subprocess.check_output(command, input="A PAR - BUR\nA MUN - BUR", text=True, cwd=folder)
    if "A MUN - BUR failed" not in report:
        sys.exit(f"The command installed from {source} gave a wrong report:\n{report}")
    print(f"The {folder.name} installation works")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        subprocess.run(["git", "clone", "-q", ROOT, work / "clone"], check=True)
        subprocess.run([sys.executable, "-m", "build", "-q", "-o", work, work / "clone"], check=True)
        check(next(work.glob("*.whl")), work / "wheel")
        check(next(work.glob("*.tar.gz")), work / "sdist")
        check(f"git+{(work / 'clone').as_uri()}", work / "git")
