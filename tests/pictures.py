"""Reading a board's picture and its shapes back, for the tests of drawing."""

import itertools
import re
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import shapely

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of
from tabletop_rules.diplomacy.draw._geometry.layout import Box

LAYOUT = layout_of(dip.load_map())
OTHER_MAPS = Path(find_spec("diplomacy").origin).parent / "maps"


class Drawn:
    def __init__(self, subject, **options):
        self.svg = draw.board(subject, **options).svg
        self.root = ElementTree.fromstring(self.svg)

    def having(self, attribute):
        return {node.get(attribute): node for node in self.root.iter() if attribute in node.attrib}

    def of_class(self, name):
        return [node for node in self.root.iter() if name in node.get("class", "").split()]

    def marks(self, order):
        return {node.get("class") for node in self.root.iter() if node.get("data-order") == order}

    def fill(self, province):
        return self.having("data-province")[province].get("fill")

    def words(self, name):
        return [
            text.text for group in self.of_class(name) for text in group.iter() if text.tag.endswith("}text")
        ]

    def boxes(self):
        """What each label, unit and centre covers."""
        for code, label in self.having("data-label").items():
            for text in label:
                x, y, size, length = (
                    float(text.get(attribute)) for attribute in ("x", "y", "font-size", "textLength")
                )
                yield f"label {code}", Box(x, y - 0.85 * size, x + length, y + 0.15 * size)
        for unit in self.of_class("army") + self.of_class("fleet"):
            aside = "dislodged" in unit.get("class")
            yield unit.get("class") + unit.get("data-unit"), Box.around(place(unit), 21 if aside else 22)
        for code, center in self.having("data-center").items():
            yield f"centre {code}", Box.around(place(center), 8)

    def collisions(self):
        pairs = itertools.combinations(self.boxes(), 2)
        return [(a, b) for (a, one), (b, other) in pairs if a != b and one.meets(other)]


def place(element):
    return tuple(map(float, re.match(r"translate\((\S+) (\S+?)\)", element.get("transform")).groups()))


def hover(element):
    return element.find("{*}title").text


def packed(board):
    """A unit and a dislodged unit in every province."""
    units = [province.units[-1] for province in board._lookups.provinces.values() if province.units]
    first, second = board.powers[:2]
    return dip.State.from_dict(
        {"phase": "F1905R", "units": {first: units}, "dislodged": {second: units}, "map": board}
    )


def lines(path):
    for part in path.split("M")[1:]:
        numbers = [int(number) for number in re.findall(r"-?\d+", part)]
        yield list(zip(itertools.accumulate(numbers[::2]), itertools.accumulate(numbers[1::2]), strict=True))


def polygon(path):
    shell, *holes = sorted(lines(path), key=lambda ring: -shapely.Polygon(ring).area)
    return shapely.Polygon(shell, holes)


SHAPES = {code: polygon(site.path) for code, site in LAYOUT.sites.items()}
