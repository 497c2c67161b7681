"""Make the boards that are drawn from points, and count the borders that are shared edges.

    python benchmarks/boards.py [MAP ...]

Time is processor time. A board is made once in a process, and each later picture uses it.
"""

import sys
from time import process_time

from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.draw._geometry.choose_layout import layout_of

if __name__ == "__main__":
    print_headings("Map", "Provinces", "Borders that are shared edges", "Links", "Time to make the board")
    for name in sys.argv[1:] or ["hundred", "ancmed", "modern", "empire", "youngstown"]:
        board, start = dip.load_map(name), process_time()
        links = len(layout_of(board).links)
        share = 1 - links / max(len(board.graph.edges), 1)
        print_row(
            f"`{board.name}`", len(board.graph), f"{share:.1%}", links, f"{process_time() - start:.1f} s"
        )
