"""`tabletop-rules replay`"""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

import click
from tqdm import tqdm

from tabletop_rules import RulesError
from tabletop_rules.cli.errors import BAD_INPUT, CHECK_FAILED
from tabletop_rules.diplomacy.records.cases import SUFFIXES, read_cases
from tabletop_rules.diplomacy.records.replay import CaseFailure, run_case


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
def replay(files: tuple[Path, ...]) -> None:
    """Check cases and games against what they record.

    A FILE is YAML, JSON or JSON Lines in the case format, or a folder of such files.
    """
    passed = failed = steps = 0
    errors: list[RulesError] = []

    def report(error: RulesError) -> None:
        errors.append(error)
        progress.write(f"Error: {error}", file=sys.stderr)

    # The bar shows only on a terminal, and only once the run has lasted a second.
    with tqdm(unit=" cases", delay=1, disable=None, leave=False) as progress:
        for path in _files_in(files):
            progress.set_description(path.name, refresh=False)
            try:
                for case in read_cases(path, on_error=report):
                    try:
                        run_case(case)
                    except CaseFailure as failure:
                        failed += 1
                        progress.write(f"FAILED {failure}\n")
                    except RulesError as error:
                        report(error)
                    else:
                        passed += 1
                        steps += len(case.steps)
                    progress.update()
            except RulesError as error:
                report(error)
    unread = f", {len(errors)} unreadable" if errors else ""
    click.echo(f"{passed} passed ({steps} {'step' if steps == 1 else 'steps'}), {failed} failed{unread}")
    sys.exit(BAD_INPUT if errors else CHECK_FAILED if failed else 0)


def _files_in(paths: tuple[Path, ...]) -> Iterator[Path]:
    """A folder may also hold its cases' maps. One without cases is passed on, to be reported."""
    for path in paths:
        inside = (
            it for it in path.rglob("*") if it.suffix.lower() in SUFFIXES and it.is_file() and not _is_map(it)
        )
        yield from (sorted(inside) if path.is_dir() else []) or [path]


def _is_map(path: Path) -> bool:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return path.suffix.lower() != ".jsonl" and any(line.startswith(b"provinces:") for line in file)
    return False
