"""The files of a variant and of the variants that it builds on, and the classes in them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabletop_rules._common.errors import quote
from tabletop_rules._files.documents import MAX_DEPTH, MEGABYTE, encoding_of, read_bytes
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import Text
from tabletop_rules.diplomacy._model.maps.format import MAX_BYTES
from tabletop_rules.diplomacy._model.maps.site.php import Code, parse, refuse, required_file

_MODIFIERS = frozenset(["abstract", "final", "private", "protected", "public", "static", "var"])


class Method(NamedTuple):
    """`owner` is its class. `code` starts at the word `function`."""

    owner: str
    name: str
    code: Code
    parameters: Code
    body: Code

    @property
    def calls_parent(self) -> bool:
        return f"parent::{self.name}(".lower() in str(self.body).lower()


class Class(NamedTuple):
    """Methods are keyed in lower case, as PHP ignores the case of their names."""

    name: str
    parent: Text
    properties: dict[str, Code]
    methods: dict[str, Method]


class Lineage(list[Class]):
    """A class and its ancestors, up to the one that extends a class of the site itself."""

    def property(self, name: str) -> Code | None:
        return next((each.properties[name] for each in self if name in each.properties), None)

    def methods(self) -> dict[str, list[Method]]:
        """By name: the method that is called, and then those that it reaches through `parent::`."""
        found: dict[str, list[Method]] = {}
        for each in self:
            for name, method in each.methods.items():
                if name not in found or found[name][-1].calls_parent:
                    found.setdefault(name, []).append(method)
        return found


class Folder:
    """Paths are as the site writes them, from the folder of all variants: `Classic/install.php`."""

    def __init__(self, path: Path, fields: Fields) -> None:
        self.path, self.fields = path.resolve(), fields
        self.classes: dict[str, Class] = {}
        self.opened: set[str] = set()
        self.size = 0
        #: The folder may have been renamed, so these names of the variant mean it too.
        self.names = {self.path.name}
        self.load(f"{self.path.name}/variant.php", None)
        variants = [each for each in self.classes.values() if each.name.endswith("Variant")]
        if not variants or not variants[-1].parent or "$id" not in variants[-1].properties:
            refuse(
                fields,
                "missing-key",
                "variant.php has no variant with an $id: give the folder of one variant",
                None,
            )
        self.name = variants[-1].name.removesuffix("Variant")
        self.names.add(self.name)
        if written := variants[-1].properties.get("$name"):
            self.names.add(written.text())

    def locate(self, path: str) -> tuple[Path | None, str]:
        """The file, unless it is missing or outside the folder of all variants, and its name for messages."""
        first, _, rest = path.partition("/")
        shown = rest if first in self.names else f"../{path}"
        if not os.path.isfile(self.path / shown):  # noqa: PTH113  (Path.is_file raises on a name that is too long)
            return None, shown
        file = (self.path / shown).resolve()
        return file if file.is_relative_to(self.path.parent) else None, shown

    def has(self, path: str) -> bool:
        return self.locate(path)[0] is not None

    def text(self, path: str, wanted_at: object = None) -> str:
        """A byte that is not UTF-8 is kept as a surrogate."""
        file, shown = self.locate(path)
        if file is None:
            cause = f"the file {quote(shown, 200)} is missing"
            hint = ": keep the variant beside those that it builds on" if shown.startswith("../") else ""
            refuse(
                self.fields, "missing-file", f"{cause}, or outside the folder of variants{hint}", wanted_at
            )
        data = read_bytes(file, MAX_BYTES, "a map")
        self.size += len(data)
        if self.size > MAX_BYTES:
            cause = f"with {shown}, the files are over the limit of {MAX_BYTES // MEGABYTE} MB for a map"
            refuse(self.fields, "limit", cause, wanted_at)
        encoding = encoding_of(data)
        text = data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def statements(self, path: str, wanted_at: object) -> Iterator[Code]:
        """Those of a file that has not been read yet, with those of the files that it requires in place."""
        shown = self.locate(path)[1]
        if shown in self.opened or path == "install.php":  # That one is the site's own.
            return
        self.opened.add(shown)
        if len(self.opened) > MAX_DEPTH:
            refuse(self.fields, "limit", f"the variant is over the limit of {MAX_DEPTH} files", wanted_at)
        for statement in parse(self.text(path, wanted_at), shown, self.fields):
            if (other := required_file(statement)) is None:
                yield statement
            elif other.startswith("variants/"):
                yield from self.statements(other.removeprefix("variants/"), other)
            else:
                yield from self.statements(f"{path.rpartition('/')[0]}/{other}", other)

    def load(self, path: str, wanted_at: object) -> None:
        for statement in self.statements(path, wanted_at):
            code = _without_modifiers(statement)
            if found := code.match("class _ extends _ {__}") or code.match("class _ {__}"):
                name, parent = str(found[0]), found[1].placed(str(found[1]) if found[2:] else "")
                self.classes[name.lower()] = Class(name, parent, *_members(name, found[-1]))
            elif not code.match("const _ = _"):
                code.refuse(f"cannot tell what {quote(str(code))} does to the game", "rule")

    def lineage(self, name: str, base: str) -> Lineage:
        """The site finds `XVariant` in `X/variant.php`, and `XVariant_y` in `X/classes/y.php`."""
        lineage = Lineage()
        while name.lower() != base.lower():
            owner, is_variants, part = name.partition("Variant")
            if is_variants and name.lower() not in self.classes:
                self.load(f"{owner}/classes/{part[1:]}.php" if part else f"{owner}/variant.php", name)
            if name.lower() not in self.classes or len(lineage) > MAX_DEPTH:
                cause = (
                    f"{quote(name)} is not a class that extends {base}"
                    if name
                    else f"a class must extend {base}"
                )
                refuse(self.fields, "missing-key", cause, name)
            lineage.append(self.classes[name.lower()])
            name = lineage[-1].parent
        return lineage


def _without_modifiers(code: Code) -> Code:
    start = code.start
    while start < code.end - 1 and code.source.tokens[start].lower() in _MODIFIERS:
        start += 1
    return Code(code.source, start, code.end)


def _members(owner: str, body: Code) -> tuple[dict[str, Code], dict[str, Method]]:
    properties, methods = {}, {}
    for member in map(_without_modifiers, body.split(";")):
        if found := member.match("function _(__) {__}"):
            methods[str(found[0]).lower()] = Method(owner, str(found[0]), member, found[1], found[2])
        elif found := member.match("_ = __") or member.match("const _ = __"):
            properties[str(found[0])] = found[1]
        elif not member.match("_"):
            member.refuse(f"cannot read {quote(str(member))} in the class {owner}")
    return properties, methods
