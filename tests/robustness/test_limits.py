"""Input past a limit is refused by its name, in a process that has little memory and processor time."""

import gzip
import random
import subprocess
import sys

import pytest
from robustness import samples

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces RLIMIT_AS")

MB = 1_000_000
# The memory is on top of what the imports take. The limit on processor time only guards against a hang.
CAPPED = """
import functools, resource, sys
from pathlib import Path
import tabletop_rules as tr
from tabletop_rules import diplomacy as dip, dupli
from tabletop_rules.testing import Case, read_cases
path, state = Path(sys.argv[1]), dip.start()
cap = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + {megabytes} * 10**6
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
try:
    print({call})
except tr.RulesError as error:
    print("refused:", error)
"""


def capped(call, path="", megabytes=50):
    command = [sys.executable, "-X", "utf8", "-c", CAPPED.format(call=call, megabytes=megabytes), path]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def test_the_cap_is_enforced():
    with pytest.raises(AssertionError, match="MemoryError"):
        capped("len(bytes(60 * 10**6))")


def gzipped(start, unit, megabytes, end=""):
    """Many members make one stream, so the file is small and quick to write."""
    block = gzip.compress(unit.encode() * (MB // len(unit.encode())))
    return gzip.compress(start.encode()) + block * megabytes + gzip.compress(end.encode())


@pytest.mark.parametrize(
    ("name", "start", "unit"),
    [
        ("game.json.gz", '{\n"id": "', "x"),
        ("game.json.gz", '{"id": "😀', "x"),
        ("game.json.gz", "", "\n"),
        ("game.yaml.gz", "", "- a\n"),
        ("archive.jsonl.gz", '{"id": "😀', "x"),
    ],
)
def test_a_game_of_two_gigabytes_gzipped(tmp_path, name, start, unit):
    (tmp_path / name).write_bytes(gzipped(start, unit, 2000))
    assert "limit of 100 MB" in capped("dip.Game.load(path)", tmp_path / name, megabytes=250)


def test_a_plain_file_just_past_the_limit(tmp_path):
    with (tmp_path / "game.json").open("wb") as file:
        file.truncate(100 * MB + 1)
    assert "limit of 100 MB" in capped("dip.Game.load(path)", tmp_path / "game.json", megabytes=250)


@pytest.mark.parametrize("name", ["archive.jsonl.gz", "archive.gz"])
def test_an_archive_goes_on_after_a_line_that_is_too_long_in_bytes(tmp_path, name):
    (tmp_path / name).write_bytes(gzipped('{"id": "', "パ", 101, '"}\n' + samples.as_lines(samples.OURS)))
    output = capped("list(dip.read_games(path, on_error=print))", tmp_path / name, megabytes=250)
    assert "line 1: over the limit of 100 MB" in output
    assert "[<Game 'ours'" in output


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40))
DEEP_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(70))
MAP, CASES = "dip.load_map(path)", "list(read_cases(path))"
FILES = {
    "large.yaml": (MAP, lambda: "#" * (5 * MB + 1), "limit of 5 MB"),
    "large.map": (MAP, lambda: "#" * (5 * MB + 1), "limit of 5 MB"),
    "provinces.yaml": (
        MAP,
        lambda: "provinces:\n" + "".join(f"  P{n}: {{terrain: land}}\n" for n in range(5001)),
        "limit of 5,000 provinces",
    ),
    "provinces.map": (
        MAP,
        lambda: "".join(f"LAND P{n}\n" for n in range(300_000)),
        "limit of 5,000 provinces",
    ),
    "aliases.yaml": (MAP, lambda: ALIASES, "limit of 5 MB"),
    "aliases.cases.yaml": (CASES, lambda: ALIASES, "limit of 100 MB"),
    "deep-aliases.yaml": (CASES, lambda: DEEP_ALIASES, "line 64: nested deeper than the limit of 64"),
    "deep.yaml": (MAP, lambda: "- " * MB, "limit of 64"),
    "deep.json": (CASES, lambda: "[\n" * MB, "line 65: nested deeper than the limit of 64"),
    "deep.jsonl": (CASES, lambda: '{"a":' * MB, "line 1: nested deeper than the limit of 64"),
    "duplicates.yaml": (MAP, lambda: "a: b\n" * MB, "limit of 1,000 faults"),
    "faults.map": (MAP, lambda: "USE\n" * 200_000, "limit of 1,000 faults"),
    "faults.json": (CASES, lambda: '{"steps": [' + "1," * MB + "1]}", "limit of 1,000 faults"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_a_limit(tmp_path, name):
    call, content, message = FILES[name]
    (tmp_path / name).write_text(content())
    # Detecting the encoding of a DPjudge map takes 25 MB, whatever its size.
    output = capped(call, tmp_path / name, megabytes=75 if name.endswith(".map") else 50)
    assert output.startswith("refused:")
    assert message in output


def test_the_maps_that_a_map_uses_count_towards_its_size(tmp_path):
    (tmp_path / "a.map").write_text("USE b c\n")
    for name in ("b.map", "c.map"):
        (tmp_path / name).write_text("#" * 3 * MB)
    assert "limit of 5 MB" in capped(MAP, tmp_path / "a.map")


@pytest.mark.parametrize(
    "read",
    ["dip.load_map", "dip.State.from_dict", "dip.Game.from_dict", "Case.from_dict", "dupli.State.from_dict"],
)
@pytest.mark.parametrize(
    ("inner", "depth", "message"),
    [("[nested]", 5000, "limit of 64"), ("[nested, nested]", 60, "expand past the limit")],
)
def test_plain_data_past_a_limit(read, inner, depth, message):
    value = f"functools.reduce(lambda nested, _: {inner}, range({depth}), [])"
    assert message in capped(f"{read}(dict.fromkeys(['phase', 'name', 'round'], {value}))")


def test_an_order_and_a_sheet_past_their_limits():
    assert "limit of 1,000 characters" in capped("dip.parse_order('A ' * 10**7, state)")
    assert "limit of 1 MB" in capped("dip.read_sheet('A ' * 10**7, state)")


@pytest.mark.parametrize(("words", "separator"), [(8, "\n"), (150, "\n"), (1, ",")])
def test_a_sheet_of_junk_just_within_the_limit(tmp_path, words, separator):
    rng = random.Random(0)
    known = ["A", "F", "Par", "Bur", "Nor", "-", "S", "C", "the", "army", "to", "Eng", "via", "xyz"]
    junk = separator.join(" ".join(rng.choices(known, k=words)) for _ in range(300_000 // words))
    (tmp_path / "sheet").write_text(junk[:MB])
    output = capped(
        "dip.read_sheet(path.read_bytes(), state).problems[-1]", tmp_path / "sheet", megabytes=150
    )
    assert "reading stopped here, at the limit of" in output
