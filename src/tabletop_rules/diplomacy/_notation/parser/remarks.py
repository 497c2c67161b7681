"""Telling a remark after an order from a part of it.

Text after `#` or `//` is a comment, unless it takes the order back. A remark in brackets, or after a
dash or a colon, is skipped only if it cannot be changing the order.
"""

import re
from collections.abc import Iterator, Sequence

from tabletop_rules.diplomacy._model.orders import Hold, Move, Order, SupportHold, destination_of
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, province_of
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers

_COMMENT = re.compile(r"[#＃](?!\d)|※|//")
_BRACKET = re.compile(
    r"""[(（\[] [^()（）\[\]]* (?: [(（][^()（）]*[)）] [^()（）\[\]]* )* [)）\]]  # with one level inside it
        [\s*_`"'.,;。、]* \Z""",
    re.VERBOSE,
)
_DASH = re.compile(r"\s(?:—|–|--?)\s|:\s|：")
_CAUSE = re.compile(r"\sby\s", re.IGNORECASE)
_SEVERAL = re.compile(r"[,;|、。]\s*\S|\.\s+\S")
HEDGES = ("NEGATION", "CANCEL", "CONDITION")
ACTIONS = ("ARROW", "TO", "GO", "ATTACK", "HOLD", "SUPPORT", "CONVOY", "RETREAT", "DISBAND", "BUILD", "GOAL")


def without_comment(text: str) -> str:
    match = _COMMENT.search(text)
    return text[: match.start()] if match else text


def remark_starts(text: str) -> Iterator[int]:
    """Where a remark might begin: a last bracket, the "by" of "cut by", or a late dash or colon."""
    for match in (_BRACKET.search(text), _CAUSE.search(text)):
        if match:
            yield match.start()
    yield from reversed([match.start() for match in _DASH.finditer(text)][-3:])


def is_harmless(
    remark: str,
    atoms: Sequence[Atom],
    tokens: Sequence[Token],
    order: Order,
    state: State,
    after_verdict: bool,
) -> bool:
    """Whether a remark, with these atoms and tokens, leaves `order` as the only thing that is meant."""
    if _DASH.match(remark) and _may_hide_an_order(remark, tokens):
        return False
    if _CAUSE.match(remark) and _SEVERAL.search(remark):
        return False
    kinds = {token.kind for token in tokens}
    opening = {token.kind for token in tokens if token.start == _first_word(atoms)}
    if "CANCEL" in kinds or opening & {"CONDITION", "AND"}:
        return False
    if after_verdict or _CAUSE.match(remark):
        return after_verdict
    if covers(tokens, len(atoms)) or _is_hedged(atoms, tokens):
        return False
    if order.unit is None and any(character.isdigit() for character in remark):  # "Waive (x2)"
        return False
    if remark.lstrip().startswith(("-", "–", "—")) and _may_be_a_destination(atoms, order, state):
        return False
    return not _may_complete(order, tokens, state)


def sets_aside(atoms: Sequence[Atom], tokens: Sequence[Token]) -> bool:
    """Whether a heading says that what follows is rejected, a draft, or to be played on a condition."""
    return _is_hedged(atoms, tokens) or any(token.kind == "DRAFT" for token in tokens)


def ordered_in(tokens: Sequence[Token]) -> Iterator[str]:
    """The provinces that are written as a unit with an action other than a hold: "A Mar to ..."."""
    type_ends = {token.end for token in tokens if token.kind == "TYPE"}
    actions = {token.start for token in tokens if token.kind in ACTIONS and token.kind != "HOLD"}
    for token in tokens:
        if token.kind == "PLACE" and token.start in type_ends and token.end in actions:
            yield from map(province_of, token.values)


def _may_be_a_destination(atoms: Sequence[Atom], order: Order, state: State) -> bool:
    """What follows a dash may be a misspelt place, where the order could go on or there is just one word."""
    on_a_route = destination_of(order) in state.map._lookups.all_seas and order._named[-1].startswith(ARMY)
    return type(order) is SupportHold or on_a_route or sum(atom.text != "-" for atom in atoms) < 2


def _may_hide_an_order(remark: str, tokens: Sequence[Token]) -> bool:
    place_ends = {token.end for token in tokens if token.kind == "PLACE"}
    acts = any(token.kind in ACTIONS and token.start in place_ends for token in tokens)
    return acts or bool(_SEVERAL.search(remark))


def _first_word(atoms: Sequence[Atom]) -> int:
    return next((index for index, atom in enumerate(atoms) if atom.text != "-"), 0)


def _is_hedged(atoms: Sequence[Atom], tokens: Sequence[Token]) -> bool:
    """A few words, as in "no safe retreat" and "for Spain or Portugal", are too common to count."""
    common = ("or", "but", "only", "without", *(["no"] if len(atoms) > 2 else []))
    return any(token.kind in HEDGES and atoms[token.start].text not in common for token in tokens)


def _may_complete(order: Order, tokens: Sequence[Token], state: State) -> bool:
    """Whether the remark has what the order would need to be another: a destination, a coast, a convoy."""
    lookups, kinds = state.map._lookups, {token.kind for token in tokens}
    if type(order) is SupportHold:
        named = {province_of(it) for token in tokens if token.kind == "PLACE" for it in token.values}
        leads_on = any(token.start == 0 and token.kind in ("TO", "ARROW") for token in tokens)
        targets = lookups.reach.get(str(order.unit), frozenset()) - {order.supported.province}
        return bool(named & targets or kinds & {"GO", "ATTACK", "GOAL"} or leads_on)
    if type(order) is Hold:
        return bool(kinds & {"SUPPORT", "CONVOY"} and "PLACE" in kinds)
    destination = destination_of(order)
    if (
        destination in lookups.provinces
        and lookups.provinces[destination].coasts
        and kinds & {"COAST", "COAST_WORD", "COMPASS"}
    ):
        return True
    if type(order) is Move and order.unit.type is ARMY and not order.via_convoy:
        by_land = order.destination in lookups.steps.get(str(order.unit), ())
        return by_land and bool(kinds & {"CONVOY", "VIA", "GO_BY_SEA", "BY_SEA"})
    return False
