"""Seeded damage to bytes and to plain data."""

import copy
import os
import re

# TABLETOP_FUZZ=50 makes every fuzz test fifty times as long.
EFFORT = int(os.environ.get("TABLETOP_FUZZ", "1"))
SNIPPETS = [
    *(bytes([byte]) for byte in b"\0\t\n\r\x0c\x1a\xff \"'#%&()*,-./:=?[\\]{|}~"),
    *["\ufeff", "\u2028", "ß", "İ", "²", "٣", "パ", "😀"],
    *["&a ", "*a", "<<: ", "!!int ", "!%ff ", "? ", "---\n", "%YAML 9.9\n", '"\\ud800"', '"\\U99999999"'],
    *["null", "NaN", "1e999", "-1", "9" * 5000, "USE ", "DROP ", "UNPLAYED ", "AMEND ", "->", "\\u0000"],
]
VALUES = [
    *(None, True, False, 0, 1, -1, 2.5, 10**30, float("nan"), float("inf")),
    *("", " ", "?", "\0", "\ud800", "²", "x" * 2000, "a.yaml", "A", "*", "A /", "COMPLETED", "W0A"),
    *([], [[]], [None], [1], ["?"], [{}], {}, {"": ""}, {"?": ["?"]}, {"FRANCE": None}),
]


def damaged_bytes(data, rng):
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if rng.random() < 0.4:
            data = b"".join(_rearranged(re.split(rng.choice([rb"(?<=\n)", rb"\b"]), data), rng))
            continue
        start = rng.randint(0, len(data))
        snippet = rng.choice([b"", rng.randbytes(1), rng.choice(SNIPPETS), rng.choice(SNIPPETS)])
        end = start + rng.choice([0, 0, 0, 1, 1, 1, 3, 20, len(data)])
        data = data[:start] + (snippet.encode() if isinstance(snippet, str) else snippet) + data[end:]
    return data


def _rearranged(parts, rng):
    """One line or word is dropped, doubled, or replaced by another."""
    index = rng.randrange(len(parts))
    parts[index : index + 1] = rng.choice([[], [parts[index]] * 2, [rng.choice(parts)]])
    return parts


def paths_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from paths_in(data[key], (*path, key))


def value_at(data, path):
    for key in path:
        data = data[key]
    return data


def replaced(data, path, value):
    if not path:
        return copy.deepcopy(value)
    data = copy.copy(data)
    data[path[0]] = replaced(data[path[0]], path[1:], value)
    return data


def damaged_data(data, rng):
    for _ in range(rng.choice([1, 1, 2, 3])):
        paths = list(paths_in(data))
        path, other = rng.choice(paths), value_at(data, rng.choice(paths))
        if not path or rng.random() < 0.6:
            data = replaced(data, path, rng.choice([rng.choice(VALUES), other]))
            continue
        parent = copy.copy(value_at(data, path[:-1]))
        value = parent.pop(path[-1])
        if rng.random() < 0.5 and isinstance(parent, list):
            parent += [value] * rng.randint(1, 2)
        elif rng.random() < 0.5 and isinstance(parent, dict):
            parent[rng.choice([rng.choice(paths[1:])[-1], "", "?", None])] = value
        data = replaced(data, path[:-1], parent)
    return data
