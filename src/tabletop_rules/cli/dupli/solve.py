"""`tabletop-rules dupli solve`"""

import json
from pathlib import Path
from typing import Any

import click

from tabletop_rules import dupli as game
from tabletop_rules._files.documents import MEGABYTE, parse_json, read_bytes
from tabletop_rules.cli.dupli.display import label, say
from tabletop_rules.cli.dupli.options import rule_options
from tabletop_rules.cli.options import PATH, lang_option


@click.command()
@click.argument("state", required=False, type=PATH)
@click.option("--json", "as_json", is_flag=True, help="Print the solution as JSON.")
@lang_option
@rule_options
def solve(state: Path | None, as_json: bool, lang: str, **options: bool) -> None:
    """Print the exact value and an equilibrium of a two-player game.

    STATE is a JSON file with round, hands, scores and remainder. The default is the balanced deal.
    """
    data = game.start().to_dict()
    if state is not None:
        content = read_bytes(state, MEGABYTE, "a Dupli state")
        data = game.State.from_dict(parse_json(content, str(state))).to_dict()
    data["rules"] |= {option: True for option, given in options.items() if given}
    solution = game.solve(game.State.from_dict(data))
    if as_json:
        mixes = [[_entry(order, p) for order, p in mix.items()] for mix in solution.strategies]
        click.echo(json.dumps({"value": solution.value, "strategies": mixes}))
        return
    click.echo(say(lang, "value", value=solution.value))
    names = [say(lang, "seat", n=seat) for seat in (0, 1)]
    for name, mix in zip(names, solution.strategies, strict=True):
        if mix:
            click.echo(
                "\n".join([name, *(f"  {p:.6f}  {label(order, names, lang)}" for order, p in mix.items())])
            )


def _entry(order: Any, probability: float) -> dict[str, Any]:
    if isinstance(order, game.Target):
        return {"target": order.seat, "target_card": order.card, "probability": probability}
    return {"play": order, "probability": probability}
