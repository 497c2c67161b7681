"""public_names.txt shows each change to the public interface, so that none is made by accident.

A line may change or go where users gain, with its upgrade step in CHANGELOG.md. To write the file again:
python tests/test_public_names.py > tests/public_names.txt
"""

import enum
import importlib
import inspect
import re
from pathlib import Path

import attrs
import click

from tabletop_rules.cli import main

HERE = Path(__file__).parent
MODULES = [
    f"tabletop_rules{name}"
    for name in (
        *("", ".diplomacy", ".diplomacy.batch", ".diplomacy.draw", ".diplomacy.openings"),
        ".diplomacy.baselines",
        ".diplomacy.compat",
        ".diplomacy.notebook",
        *(f".diplomacy.compat.engine.{name}" for name in ("message", "renderer")),
        *(f".diplomacy.compat.utils.{name}" for name in ("exceptions", "export", "order_results")),
        *(".diplomacy.search", ".diplomacy.tactics"),
        *(".dupli", ".rl", ".testing", ".testing.strategies"),
    )
]
#: Only the library calls these constructors, so that their fields may change.
MADE_BY_US = {
    "Advice", "Analysis", "Board", "Case", "Choice", "Discrepancy", "Ending", "Equilibrium", "Failure",
    "Layout", "Map", "Match", "MatchGame", "Odds", "Order", "Outcome", "Positions", "Resolution", "Review",
    "Share", "Sheet", "Solution", "Stalemate", "State", "Strength", "TrainingSet", "View", "Vocabulary",
    "War",
}  # fmt: skip


def signature(function):
    found = inspect.signature(function)
    plain = [
        parameter.replace(annotation=parameter.empty)
        for parameter in found.parameters.values()
        if parameter.name != "self"
    ]
    return str(found.replace(parameters=plain, return_annotation=found.empty))


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("tabletop_rules")]
    if kind.__name__ not in MADE_BY_US and not issubclass(kind, enum.Enum):
        yield (
            signature(kind.__init__)
            if any("__init__" in vars(base) for base in ours) and not getattr(kind, "_is_protocol", False)
            else ""
        )
    names = {name for base in ours for name in (*vars(base), *getattr(base, "__annotations__", ()))}
    names |= set(attrs.fields_dict(kind)) if attrs.has(kind) else set()
    for name in sorted(member for member in names if not member.startswith("_")):
        value = getattr(kind, name, None)
        if isinstance(value, enum.Enum):
            yield f".{name} = {value.value!r}"
        else:
            yield f".{name}{signature(value) if inspect.isroutine(value) and callable(value) else ''}"


def exported():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def commands(command, path):
    options = [
        parameter.opts + parameter.secondary_opts
        if isinstance(parameter, click.Option)
        else [parameter.name.upper()]
        for parameter in command.params
    ]
    yield from [path, *(f"{path} {' '.join(flags)}" for flags in options)]
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{path} {name}")


def public_names():
    for module, name, value in exported():
        path = f"{module}.{name}"
        if inspect.isclass(value):
            yield from (f"{path}{member}" for member in dict.fromkeys(["", *members(value)]))
        else:
            yield f"{path}{signature(value) if inspect.isfunction(value) else ''}"
    yield from commands(main, "tabletop-rules")


def test_the_public_names_are_pinned():
    assert list(public_names()) == (HERE / "public_names.txt").read_text().splitlines()


def test_every_public_name_has_a_docstring():
    assert [name for _, name, value in exported() if not value.__doc__ and name != "Adjudicator"] == []


def test_the_site_has_a_page_for_each_public_module():
    pages = re.findall(r"api/([\w.]+)\.md", (HERE.parent / "mkdocs.yml").read_text("utf-8"))
    assert sorted(pages) == sorted(MODULES)


if __name__ == "__main__":
    print(*public_names(), sep="\n")
