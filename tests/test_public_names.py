"""The public interface is a promise. public_names.txt may gain lines; changing or losing one breaks programs.

To add new names: python tests/test_public_names.py > tests/public_names.txt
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
        *(".dupli", ".rl", ".testing", ".testing.strategies"),
    )
]
#: Only the library calls these constructors, so that their fields may change.
MADE_BY_US = {
    *("Case", "Choice", "Discrepancy", "Ending", "Equilibrium", "Layout", "Map", "Outcome", "Positions"),
    *("Order", "Resolution", "Sheet", "Solution", "State", "Strength", "View", "Vocabulary", "War"),
}


def signature(function):
    found = inspect.signature(function)
    plain = [it.replace(annotation=it.empty) for it in found.parameters.values() if it.name != "self"]
    return str(found.replace(parameters=plain, return_annotation=found.empty))


def members(kind):
    ours = [it for it in kind.__mro__ if it.__module__.startswith("tabletop_rules")]
    if kind.__name__ not in MADE_BY_US and not issubclass(kind, enum.Enum):
        yield (
            signature(kind.__init__)
            if any("__init__" in vars(it) for it in ours) and not getattr(kind, "_is_protocol", False)
            else ""
        )
    names = {name for it in ours for name in (*vars(it), *getattr(it, "__annotations__", ()))}
    names |= set(attrs.fields_dict(kind)) if attrs.has(kind) else set()
    for name in sorted(it for it in names if not it.startswith("_")):
        value = getattr(kind, name, None)
        if isinstance(value, enum.Enum):
            yield f".{name} = {value.value!r}"
        else:
            yield f".{name}{signature(value) if inspect.isroutine(value) else ''}"


def exported():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def commands(command, path):
    options = [
        it.opts + it.secondary_opts if isinstance(it, click.Option) else [it.name.upper()]
        for it in command.params
    ]
    yield from [path, *(f"{path} {' '.join(it)}" for it in options)]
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


def test_every_public_name_has_a_docstring_and_is_in_the_reference():
    sections = dict(
        re.findall(
            r"## `(\S+)`\n(.*?)(?=\n## |\Z)", (HERE.parent / "docs/reference.md").read_text("utf-8"), re.S
        )
    )
    for module, name, value in exported():
        assert re.search(rf"`{name}\b", sections[module]), f"{module}.{name}"
        assert value.__doc__ or name == "Adjudicator", f"{module}.{name}"


if __name__ == "__main__":
    print(*public_names(), sep="\n")
