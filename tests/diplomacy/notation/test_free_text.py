"""Whatever is written beside or after the orders of a clean sheet, it is never passed in silence."""

import json
import string

from helpers import texts
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._notation.parser.lexicon import vocabulary

START = dip.start()
ORDER_SETS = st.tuples(*map(st.sampled_from, dip.legal_orders(START, "FRANCE").values()))
STYLES = st.sampled_from(["canonical", "english", "japanese", "daide"])
#: How a sheet starts, how an order is written in it, what stands between two, and how it ends.
FORMS = [
    ("", "{}", "\n", ""),
    ("France: ", "{}", "; ", "."),
    ("## Spring 1901 orders\n", "- **{}**", "\n", "\n\nThanks!"),
    ("Thinking aloud.\n<orders>\n", "{}", "\n", "\n</orders>"),
    ("Final orders:\n```\n", "{}", "\n", "\n```"),
    ("", "[21:30] <anne> {}", "\n", ""),
    ("| Power | Order |\n|---|---|\n", "| France | {} |", "\n", ""),
    ('{"orders": [\n', '"{}"', ",\n", "\n]}"),
]
# No list holds these, so none can know that they are harmless.
NONSENSE = st.text(string.ascii_lowercase, max_size=6).map("qz{}".format) | st.text("誤消嘘ゑゐ", min_size=1)
SYMBOLS = st.sampled_from([*"?^&$≠←↛✗❌🚫👎†§¬"])


def words_of(*sections):
    return {str(word) for section in sections for words in vocabulary()[section].values() for word in words}


# Known words may change how the words round them read. A word of an order, such as "retreat", rightly does.
KNOWN = st.sampled_from(sorted(words_of("titles", "courtesy", "results") - words_of("words")))
MARKS = st.sampled_from([*"()[]{}<>*_~#!:;,./\\|-=+\"'`@%", "//", "\n", "not", "no", "old", "or", "1", "02"])
WRAPPINGS = st.sampled_from([" {} ", " ({}) ", " [{}] ", " - {} ", ", {} ", " # {}\n", "\n{}\n", "\n{}: "])


@st.composite
def sheets(draw, words):
    """The orders of a clean sheet, and that sheet with words beside one of its orders or after its end."""
    orders, style = draw(ORDER_SETS), draw(STYLES)
    start, form, between, end = draw(st.sampled_from(FORMS))
    written = [dip.format_order(order, START, style) for order in orders]
    assert read(start + between.join(map(form.format, written)) + end) == (texts(orders), ())

    extra = draw(WRAPPINGS).format(" ".join(draw(words)))
    index = draw(st.integers(0, len(written)))
    if index == len(written):
        end += extra
    else:
        extra = json.dumps(extra)[1:-1] if form == '"{}"' else extra
        written[index] = draw(st.sampled_from([extra + written[index], written[index] + extra]))
    return texts(orders), start + between.join(map(form.format, written)) + end


def read(text):
    sheet = dip.read_sheet(text, START, "FRANCE")
    return texts(sheet.orders["FRANCE"]), sheet.problems


@settings(max_examples=400)
@given(sheets(st.lists(NONSENSE | SYMBOLS, min_size=1, max_size=3)))
def test_an_unknown_word_or_symbol_is_always_a_problem(sheet):
    assert read(sheet[1])[1]


@settings(max_examples=800)
@given(sheets(st.lists(NONSENSE | SYMBOLS | KNOWN | MARKS, min_size=1, max_size=3)))
def test_no_text_gives_other_orders_without_a_problem(sheet):
    meant, text = sheet
    orders, problems = read(text)
    # A line that says "final orders" supersedes the orders above it, as the manual says.
    assert problems or orders == meant or "final" in text.removeprefix("Final") or "最終" in text
