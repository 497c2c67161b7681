"""What .ci/run decides before it calls make. Stand-ins take the place of make, apt-get and sudo."""

import shutil
import subprocess
import sys

import pytest
from helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it is a bash script")
TARGETS = ["demo", "lint", "docs", "test", "test-bounds", "packaging"]


def program(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


def corpus(folder):
    (folder / "diplomacy").mkdir(parents=True)
    (folder / "diplomacy/cases.jsonl").write_text('{"steps": []}\n')
    return folder


@pytest.fixture
def ci(tmp_path):
    """Run the script in a bare clone. Returns the process, and the calls that it made."""
    programs, log = tmp_path / "bin", tmp_path / "log"
    programs.mkdir()
    log.touch()
    shutil.copytree(ROOT / ".ci", tmp_path / "my clone/.ci")
    for name in ("bash", "cp", "dirname", "env", "grep", "id"):
        (programs / name).symlink_to(shutil.which(name))
    record = f'echo "make $1|$TABLETOP_CORPUS|$TABLETOP_BROWSER" >> "{log}"'
    program(programs / "make", f'{record}; [ "$1" != "$FAILING" ]')
    program(programs / "sudo", 'exec "$@"')
    program(programs / "apt-get", f'echo "apt-get $1" >> "{log}"; cp bin/sudo bin/chromium')

    def run(**variables):
        environment = {name: str(value) for name, value in (variables | {"PATH": programs}).items()}
        done = subprocess.run(
            ["my clone/.ci/run"], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        return done, log.read_text().splitlines()

    return run


def test_a_bare_clone_passes_installs_nothing_and_says_what_it_skipped(ci):
    done, calls = ci()
    assert done.returncode == 0
    assert calls == [f"make {target}||" for target in TARGETS]
    assert "Skipped the tests of the outside corpus" in done.stdout
    assert "Skipped the tests of the game page" in done.stdout


def test_it_finds_the_corpus_beside_the_clone_and_an_installed_browser(ci, tmp_path):
    beside = corpus(tmp_path / "shared/corpus")
    program(browser := tmp_path / "bin/google-chrome", "")
    done, calls = ci(CI="true")
    assert calls == [f"make {target}|{beside}|{browser}" for target in TARGETS]
    assert "Skipped" not in done.stdout


def test_a_named_corpus_comes_first_and_may_be_a_relative_path(ci, tmp_path):
    corpus(tmp_path / "shared/corpus")
    named = corpus(tmp_path / "my corpus")
    assert f"make test|{named}|" in ci(TABLETOP_CORPUS="my corpus")[1]


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("TABLETOP_CORPUS", "nowhere", "nowhere, which is not a folder"),
        ("TABLETOP_CORPUS", "bin", "has no cases"),
        ("TABLETOP_BROWSER", "lynx", "lynx was not found"),
    ],
)
def test_a_variable_that_names_nothing_is_an_error(ci, variable, value, message):
    done, calls = ci(**{variable: value})
    assert (done.returncode, calls) == (1, [])
    assert message in done.stderr


def test_under_ci_a_missing_browser_is_installed(ci, tmp_path):
    _, calls = ci(CI="true")
    assert calls[:3] == ["apt-get update", "apt-get install", f"make demo||{tmp_path}/bin/chromium"]


def test_a_failing_check_fails_the_run(ci):
    done, _ = ci(FAILING="test")
    assert done.returncode == 1
    assert "passed" not in done.stdout
