"""A game as one self-contained HTML page."""

import base64
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from tabletop_rules._common.arguments import check_type
from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.review import Review
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.draw._board.frame import board
from tabletop_rules.diplomacy.draw._captions import caption
from tabletop_rules.diplomacy.draw._page.chart import chart
from tabletop_rules.diplomacy.draw._page.reports import Reporter, tag
from tabletop_rules.diplomacy.draw._page.review.parts import ReviewParts
from tabletop_rules.diplomacy.draw._palette import power_colours
from tabletop_rules.diplomacy.draw._svg import Markup, element, escaped

_ICONS = {
    "first": "M15 4l-6 6 6 6M5 4v12",
    "previous": "M13 4l-6 6 6 6",
    "next": "M7 4l6 6-6 6",
    "last": "M5 4l6 6-6 6M15 4v12",
}
# Splits SVG before each tag and around each outline, which stays the same when its colour changes.
_PIECE = re.compile(r'( d="[^"]*"| points="[^"]*")|(?=<)')
_PAGE = """<!doctype html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<noscript><style>
nav, #below, .moments button {{ display: none }}
#board {{ aspect-ratio: auto; padding: 1rem 1rem 0 }}
section[hidden], .moments[hidden] {{ display: block }}
</style></noscript>
</head>
<body>
<header><h1>{title}</h1>{controls}</header>
<main>
<div id="board" style="--shape:{shape:.4f}"><noscript>{no_script}</noscript></div>
<div id="below">{zoom}<div id="key"></div></div>
<div id="reports">
{review}{reports}
{chart}
</div>
</main>
<script id="boards" type="application/json">{boards}</script>
<script>{script}</script>
</body>
</html>
"""


def page(
    game: Game,
    *,
    labels: str | None = "auto",
    lang: str = "en",
    title: str | None = None,
    review: Review | None = None,
) -> str:
    """The HTML of a page that steps through a game: each phase's board and rulings, then the last position.

    It has a chart of centres by year, loads nothing from elsewhere, and holds no messages and no unresolved
    orders. Save it as UTF-8. `labels` and `lang` are as for `board`. The default `title` is the game's id.
    The game's `review`, from `search.review`, adds a chart of shares, the moments and the other mistakes.
    """
    check_type(game, Game, "game", "a Game")
    check_type(title, str | None, "the title", "text")
    words = wording(game.state.map, lang)
    reporter = Reporter(game, words, lang, power_colours(game.state.map))
    names = [words.phase(turn.before.phase) for turn in game.resolutions]
    names.append(caption("final" if game.ending else "present", lang, phase=words.phase(game.state.phase)))
    fragments = list(_fragments(game))
    parts = None if review is None else ReviewParts(review, reporter, fragments)
    reports = [*map(reporter.of_turn, game.resolutions), reporter.of_the_end()]
    sections = (
        tag("section", tag("h2", name), parts.remarks(step) if parts else None, *report, hidden="")
        for step, (name, report) in enumerate(zip(names, reports, strict=True))
    )
    shown: list[Resolution | State] = [*game.resolutions, game.state, *(parts.better_turns if parts else ())]
    boards = [board(subject, labels=labels, lang=lang, title="").svg for subject in shown]
    script = _asset("page.js")
    return _PAGE.format(
        lang=lang,
        policy=_policy(script),
        title=escaped(title or game.id or caption("game", lang)),
        style=_asset("page.css") + (_asset("review/review.css") if parts else ""),
        controls=_controls(fragments, names, lang),
        zoom=_zoom_button(lang),
        chart=chart(reporter),
        no_script=caption("no script", lang),
        review=parts.overview() if parts else "",
        reports="\n".join(sections),
        shape=min(map(_aspect_ratio, boards)),
        boards=_script_data(_pooled(boards)),
        script=script,
    )


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _policy(script: str) -> str:
    """A Content-Security-Policy that lets the browser fetch nothing and run only our script."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"


def _aspect_ratio(svg: str) -> float:
    """A picture's width divided by its height."""
    *_, width, height = svg.partition('viewBox="')[2].partition('"')[0].split()
    return float(width) / float(height)


def _script_data(value: object) -> str:
    """JSON that is safe inside a script element: it contains neither `</script` nor `<!--`."""
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return data.replace("</", "<\\/").replace("<!", "\\u003c!")


def _fragments(game: Game) -> Iterator[str]:
    """Each position's URL fragment, such as `F1903M`. A phase that occurs again gets `-2`, `-3`, ..."""
    seen: Counter[str] = Counter()
    for phase in (str(state.phase) for state in game.states):
        seen[phase] += 1
        yield phase if seen[phase] == 1 else f"{phase}-{seen[phase]}"


def _controls(fragments: Sequence[str], names: Sequence[str], lang: str) -> Markup:
    label = caption("phase", lang)
    options = (tag("option", name, value=fragment) for fragment, name in zip(fragments, names, strict=True))
    first, previous, next, last = (_button(key, lang) for key in _ICONS)
    select = tag("select", *options, id="phase", aria_label=label, autocomplete="off")
    slider = element(
        "input", id="slider", type="range", max=len(names) - 1, aria_label=label, autocomplete="off"
    )
    return tag("nav", first, previous, select, next, last, slider)


def _button(key: str, lang: str) -> Markup:
    icon = element("svg", element("path", d=_ICONS[key]), viewBox="0 0 20 20", aria_hidden="true")
    return tag("button", icon, id=key, type="button", title=caption(key, lang), aria_label=caption(key, lang))


def _zoom_button(lang: str) -> Markup:
    """The style sheet shows one of its two captions, and the button itself only on a narrow screen."""
    captions = (tag("span", caption(key, lang), class_=key) for key in ("enlarge", "whole"))
    return tag("button", *captions, id="zoom", type="button")


def _pooled(texts: Iterable[str]) -> tuple[list[str], list[list[int]]]:
    """Store similar SVG texts without repeating what they share. page.js puts them together again.

    Returns a pool of pieces and a recipe for each text. A recipe lists runs of pieces in the pool as start,
    length, start, length and so on: `[0, 2, 5, 1]` means the pieces 0, 1 and 5.
    """
    pool: list[str] = []
    places: dict[str, int] = {}
    recipes = []
    for text in texts:
        runs: list[int] = []
        end = None
        for piece in filter(None, _PIECE.split(text)):
            # Storing a short piece again takes less room than starting a new run for it.
            if piece not in places or (end == len(pool) and len(piece) < 12):
                places.setdefault(piece, len(pool))
                pool.append(piece)
            if end is not None and pool[end : end + 1] == [piece]:
                runs[-1] += 1
            else:
                runs += [places[piece], 1]
            end = runs[-2] + runs[-1]
        recipes.append(runs)
    return pool, recipes
