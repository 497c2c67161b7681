"""Load every variant of webDiplomacy or vDiplomacy, play it at random, and say why any is refused.

python scripts/site_variants.py vDiplomacy/variants/*/
"""

from pathlib import Path
from random import Random

import click

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules._files.fields import Fields
from tabletop_rules.diplomacy._model.maps.site.folder import Folder


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--phases", default=20, help="How many phases to play.")
@click.option("--methods", is_flag=True, help="Print the fingerprint of each method instead.")
def main(folders: tuple[Path, ...], phases: int, methods: bool) -> None:
    loaded = 0
    for folder in folders:
        if methods:
            print_methods(folder)
            continue
        try:
            board = dip.load_map(folder)
        except tr.RulesError as error:
            print(error)
            continue
        state, rng = dip.start(board), Random(1)
        for _ in range(phases):
            if not state.winner:
                orders = {power: dip.random_orders(state, power, rng) for power in board.players}
                state = dip.resolve(state, orders).state
        print(f"{folder}: {board}, played to {state.phase}")
        loaded += 1
    if not methods:
        print(f"{loaded} of {len(folders)} load")


def print_methods(path: Path) -> None:
    folder = Folder(path, Fields(str(path)))
    for file in sorted(path.glob("classes/*.php")):
        folder.load(f"{folder.name}/classes/{file.name}", None)
    for each in folder.classes.values():
        for method in each.methods.values():
            print(method.code.fingerprint(), each.name, method.name)


if __name__ == "__main__":
    main()
