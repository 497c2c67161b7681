"""Rebuild the survey that `openings.survey(source="droidippy")` reads, from an archive of games.

    python scripts/build_survey.py ARCHIVE

The shipped table is from 1,288 Droidippy games in which every power opened (docs/openings.md).
It has counts, means and deviations by opening, and none of the games.
"""

import argparse
import sys
from pathlib import Path

from tabletop_rules import RulesError
from tabletop_rules.diplomacy import openings
from tabletop_rules.diplomacy.openings._archives import totals_of

TABLE = Path(__file__).parents[1] / "src/tabletop_rules/diplomacy/openings/droidippy.tsv"
HEADER = """\
# Spring 1901 openings in {games:,} games: counts, and the means and standard deviations of the centres
# after 1901 and of the final sum-of-squares score. Made by scripts/build_survey.py. The games were played
# on Droidippy, and are published by the godip project (github.com/zond/godip-history).
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("archive", type=Path, help="a file or a folder that dip.read_games reads")
    parser.add_argument("--out", type=Path, default=TABLE, help="where to write (default: the shipped table)")
    arguments = parser.parse_args()
    try:
        rows = openings.played(arguments.archive).query("submitted")
    except (RulesError, OSError) as error:
        sys.exit(str(error))
    table = totals_of(rows)
    text = table.to_csv(sep="\t", float_format="%.6g", lineterminator="\n")
    arguments.out.write_text(HEADER.format(games=rows["game"].nunique()) + text, "utf-8", newline="\n")
    print(f"Wrote {len(table)} openings to {arguments.out}.")


if __name__ == "__main__":
    main()
