"""`tabletop-rules replay`"""

import sys
from pathlib import Path

import click
from tqdm import tqdm

from tabletop_rules import RulesError
from tabletop_rules._common.errors import printable
from tabletop_rules.cli.errors import BAD_INPUT, CHECK_FAILED
from tabletop_rules.diplomacy import Game, load_map
from tabletop_rules.diplomacy._games.case_files import PASSED_OVER, check_record
from tabletop_rules.diplomacy._games.loading import read_cases_and_games, rules_if_given
from tabletop_rules.diplomacy._games.replay import CaseFailure


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
@click.option(
    "--map", "board", metavar="PATH", help="The map of other programs' games, if it is not bundled."
)
@click.option("--rules", metavar="PRESET", help="The rules of other programs' games, in place of our guess.")
def replay(files: tuple[Path, ...], board: str | None, rules: str | None) -> None:
    """Check cases and games against what they record.

    A FILE holds cases, our games or other programs' saved games, plain or compressed. It may also be
    a folder of such files.
    """
    given_map = None if board is None else load_map(board)
    given_rules = rules_if_given(rules)
    passed = failed = steps = 0
    errors: list[RulesError] = []

    def note(line: str) -> None:
        progress.write(printable(line), file=sys.stderr)

    def report(error: RulesError) -> None:
        errors.append(error)
        note(f"Error: {error}")

    def pass_over(file: Path) -> None:
        note(f"{PASSED_OVER}: {file}")

    # The bar shows only on a terminal, and only once the run has lasted a second.
    with tqdm(unit=" cases", delay=1, disable=None, leave=False) as progress:
        for path in files:
            progress.set_description(printable(path.name), refresh=False)
            try:
                for record, place in read_cases_and_games(path, given_map, report, given_rules, pass_over):
                    if isinstance(record, Game):
                        for order in record.unread_orders:
                            note(f"Note: {record.id} ({place}): {order}")
                    try:
                        steps += check_record(record, place)
                    except CaseFailure as failure:
                        failed += 1
                        progress.write(f"FAILED {failure}\n")
                    except RulesError as error:
                        report(error)
                    else:
                        passed += 1
                    progress.update()
            except RulesError as error:
                report(error)
    unread = f", {len(errors)} unreadable" if errors else ""
    click.echo(f"{passed} passed ({steps} {'step' if steps == 1 else 'steps'}), {failed} failed{unread}")
    sys.exit(BAD_INPUT if errors else CHECK_FAILED if failed else 0)
