"""Pictures of the frames: a chart with intervals, and shares by province as a board."""

import io
import textwrap

import attrs
import pandas as pd

from tabletop_rules._common.arguments import as_choice, check_type, whole_number
from tabletop_rules._common.errors import RulesError, listing, printable
from tabletop_rules._common.extras import needs_extra
from tabletop_rules.diplomacy.draw import Picture, board
from tabletop_rules.diplomacy.draw._palette import FADED, INK, power_colours
from tabletop_rules.diplomacy.openings._names import as_power, first_state

_AXES = {
    "share": "Share of games",
    "centers": "Mean centres at the end of the year",
    "score": "Mean score",
    "expected_share": "Expected share of the game",
}
_TITLE_WIDTH, _LABEL_WIDTH = 85, 62


def draw_chart(
    frame: pd.DataFrame, figure: str | None = None, *, top: int = 12, title: str | None = None
) -> Picture:
    """Draw the first `top` rows of each power in a frame of openings, each with its interval and count.

    `figure` is `"share"`, `"centers"`, `"score"` or `"expected_share"`. By default, each that the frame has
    gets a panel.
    """
    figures = _figures(frame, figure)
    top = whole_number(top, "top", 1)
    with needs_extra("analysis", "drawing a chart"):
        from matplotlib import rc_context
        from matplotlib.figure import Figure
        from matplotlib.ticker import MaxNLocator

    rows = frame.groupby("power", sort=False).head(top)
    powers = list(rows["power"].unique())
    labels = [_label(row, len(powers) > 1) for _, row in rows.iterrows()]
    colours = [power_colours(first_state().map)[as_power(power)] for power in rows["power"]]
    heading = _heading(frame, listing(powers) if len(powers) < 3 else "") if title is None else str(title)
    height = 1.3 + len(rows) * (0.16 + 0.18 * max(label.count("\n") + 1 for label in labels))
    with rc_context({"text.parse_math": False, "font.size": 10, "svg.hashsalt": "chart"}):
        canvas = Figure(figsize=(max(5.5 + 2.3 * len(figures), 10), height))
        canvas.set_layout_engine("constrained", w_pad=0.1, h_pad=0.1)
        panels = canvas.subplots(1, len(figures), sharey=True, squeeze=False)[0]
        for panel, name in zip(panels, figures, strict=True):
            panel.hlines(range(len(rows)), rows[f"{name}_low"], rows[f"{name}_high"], colours, linewidth=2)
            panel.scatter(rows[name], range(len(rows)), 30, colours, zorder=3, clip_on=False)
            panel.set_xlabel(_AXES[name])
            panel.grid(axis="x", alpha=0.3)
            panel.spines[["top", "right"]].set_visible(False)
            panel.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
            if name == "share":
                panel.xaxis.set_major_formatter("{x:.0%}" if rows["share_high"].max() > 0.05 else "{x:.1%}")
                panel.set_xlim(left=0)
            elif name == "expected_share":
                panel.xaxis.set_major_formatter("{x:.1%}")
        panels[0].set_yticks(range(len(rows)), labels)
        panels[0].set_ylim(len(rows) - 0.5, -0.5)
        if "games" in rows:
            counts = panels[-1].secondary_yaxis("right")
            counts.set_yticks(range(len(rows)), [_games(count) for count in rows["games"]], color=FADED)
            counts.tick_params(length=0)
            counts.spines["right"].set_visible(False)
        canvas.suptitle(textwrap.fill(printable(heading), _TITLE_WIDTH), fontsize=13, color=INK)
        canvas.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None, "Creator": None})
    # The PNG renderer takes neither a document type nor a size in points.
    return Picture("<svg" + svg.getvalue().partition("<svg")[2].replace('pt"', '"', 2))


def _figures(frame: pd.DataFrame, figure: str | None) -> list[str]:
    if not isinstance(frame, pd.DataFrame) or not {"power", "orders"} <= set(frame.columns):
        raise RulesError("a chart needs a frame of openings, with the columns 'power' and 'orders'")
    if frame.empty:
        raise RulesError("the frame has no rows, so there is nothing to draw")
    found = [name for name in _AXES if {name, f"{name}_low", f"{name}_high"} <= set(frame.columns)]
    if not found:
        names = listing(map(repr, _AXES), "or")
        raise RulesError(f"the frame has no {names} with its '_low' and '_high' columns")
    return found if figure is None else [as_choice(figure, found, "the figure to draw")]


def _label(row: pd.Series, with_power: bool) -> str:
    name = row.get("name")
    lines = [name] if isinstance(name, str) and name != row["orders"] else []
    # A line may break between two orders, but not within one.
    orders = ", ".join(order.replace(" ", "\xa0") for order in str(row["orders"]).split(", "))
    text = "\n".join(lines + textwrap.wrap(orders, _LABEL_WIDTH, break_on_hyphens=False))
    return printable(f"{row['power']}: {text}" if with_power else text).replace("\t", " ")


def _games(count: int) -> str:
    return f"{count:,} game{'s' * int(count != 1)}"


def _heading(frame: pd.DataFrame | pd.Series, who: str) -> str:
    """What an `Explorer` noted on its frame: the subject, and the orders that were given."""
    heading = ": ".join(filter(None, [who, frame.attrs.get("subject")])) or "openings"
    heading = heading[0].upper() + heading[1:]
    return f"{heading}, given {'; '.join(given)}" if (given := frame.attrs.get("given")) else heading


def draw_shares(
    shares: pd.DataFrame | pd.Series, power: str | None = None, *, title: str | None = None
) -> Picture:
    """Draw a power's column of `Explorer.owners` or `Explorer.occupancy` on the board.

    `power` may be `"nobody"`. Leave it out if `shares` is already one column.
    """
    check_type(shares, pd.DataFrame | pd.Series, "the shares", "a frame from owners or occupancy")
    if isinstance(shares, pd.DataFrame):
        if power is None:
            raise RulesError("say whose shares to draw: a power, or 'nobody'")
        column = "nobody" if str(power).lower() == "nobody" else as_power(power)
        if column not in shares:
            raise RulesError(f"the frame has no column {column!r}: draw one from owners or occupancy")
        shares = shares[column]
    if shares.isna().all():
        raise RulesError("there are no games behind these shares, so there is nothing to draw")
    of_games = _games(shares.attrs["games"]) if "games" in shares.attrs else "games"
    figure = shares.attrs.get("figure", "share")
    end = {"share_low": ", low end of the interval", "share_high": ", high end of the interval"}.get(
        figure, ""
    )
    values, scale = (shares, "Games, of") if figure == "games" else (100 * shares, "Per cent of")
    return board(
        attrs.evolve(first_state(), units={}, unit_powers={}, center_owners={}),
        title=_heading(shares, str(shares.name or "")) if title is None else title,
        shading=values,
        shading_title=f"{scale} {of_games}{end}",
    )
