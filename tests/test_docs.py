"""Every sample in the manual runs: Python as doctests, consoles in cli/test_manual.py, and the rest here."""

import re

import pytest
from helpers import ROOT

from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import read_cases, run_case

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CONTRIBUTING.md", ROOT / "CHANGELOG.md"], ids=lambda page: page.name
)


def samples(page):
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text("utf-8"), re.S | re.M)


@each_page
def test_no_sample_escapes_the_tests(page):
    others = {
        "README.md": "sh",
        "cases.md": "yaml",
        "maps.md": "yaml",
        "cli.md": "console",
        "game-master.md": "console",
    }
    for language, text in samples(page):
        assert text.startswith(">>> ") if language == "python" else language == others.get(page.name)


def test_the_readmes_commands_are_those_that_ci_runs():
    [text] = [text for language, text in samples(ROOT / "README.md") if language == "sh"]
    targets = set(re.findall(r"^make \w+", text, re.M))
    assert {"make demo", "make test"} <= targets
    for script in (".ci/run", ".github/workflows/ci.yml"):
        assert targets | {"make lint", "make docs", "make packaging"} <= set(
            re.findall(r"make \w+", (ROOT / script).read_text())
        )


def yaml_file(page, folder):
    [text] = [text for language, text in samples(ROOT / "docs" / page) if language == "yaml"]
    (folder / "sample.yaml").write_text(text, "utf-8")
    return folder / "sample.yaml"


def test_the_sample_map(tmp_path):
    assert dip.start(yaml_file("maps.md", tmp_path)).map.neighbors("CAP/EC", "fleet") == ("EAS",)


def test_the_sample_case(tmp_path):
    [case] = read_cases(yaml_file("cases.md", tmp_path))
    assert run_case(case).phase > case.state.phase


@each_page
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(
        re.findall(r"docs/[\w-]+\.md", PAGES[0].read_text("utf-8"))
    )
