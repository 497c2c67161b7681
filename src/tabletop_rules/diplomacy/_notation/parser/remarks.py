"""Whether free text beside an order could change it.

It could if it takes the order back, corrects it, negates it, makes it depend on something, puts it in
another turn, or names what the order would need to be another one. The words are in cues.txt.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

import attrs

from tabletop_rules.diplomacy._model.orders import (
    Build,
    Convoy,
    Hold,
    Move,
    Order,
    SupportHold,
    SupportMove,
    destination_of,
    provinces_in,
)
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._model.state import State
from tabletop_rules.diplomacy._model.units import ARMY, province_of
from tabletop_rules.diplomacy._notation.parser.atoms import Atom
from tabletop_rules.diplomacy._notation.parser.cues import Cues
from tabletop_rules.diplomacy._notation.parser.tails import CAUSE, DASH
from tabletop_rules.diplomacy._notation.parser.tokens import Token, covers

ACTIONS = ("ARROW", "TO", "GO", "ATTACK", "HOLD", "SUPPORT", "CONVOY", "RETREAT", "DISBAND", "BUILD", "GOAL")

_SEVERAL = re.compile(r"[,;|、。]\s*\S|\.\s+\S")
_SUPPORT = re.compile(r"support|\bsup\b|\bw/|assist|backed|behind it|help (?:from|of)|支援|援護|サポート")
_NO_SUPPORT = re.compile(r"\b(?:no|nobody|without|cuts?|cutting|next|later|can|could)\b|カット")
# After a place: it is a unit that follows this one, or a place for a later turn.
_NOT_NOW = re.compile(
    r"\s*(?:follows|backfills|dmz|next\b|later|in (?:the )?(?:fall|autumn|spring))", re.IGNORECASE
)
_SEASONS = {"S": "spring|春", "F": "fall(?! back)|autumn|秋", "W": "winter|冬"}


class Kind(Enum):
    #: In brackets, or after a dash or a colon.
    REMARK = auto()
    #: After `#`, `//` or `※`.
    COMMENT = auto()
    #: What another judge printed after the order.
    RESULT = auto()
    #: Text that is labelled as the reason for an order, as in a table's column "Rationale".
    REASON = auto()


class Objection(NamedTuple):
    """Why a remark cannot be passed over: a key of the phrase tables, and the word at fault."""

    why: str
    word: str
    remark: str


@attrs.frozen
class Remark:
    """Free text beside `order`, with its atoms and tokens."""

    text: str
    atoms: Sequence[Atom]
    tokens: Sequence[Token]
    order: Order
    state: State
    kind: Kind

    def is_more_of_the_order(self) -> bool:
        """Whether this is no remark at all, but the rest of an order that does not read, or another one."""
        if CAUSE.match(self.text):
            return self.kind is not Kind.RESULT or bool(_SEVERAL.search(self.text))
        if DASH.match(self.text) and (_SEVERAL.search(self.text) or any(self._acting_places())):
            return True
        if any(token.kind == "AND" and token.start == self._first_word() for token in self.tokens):
            return True
        if self.kind is not Kind.REMARK:
            return False
        return covers(self.tokens, len(self.atoms)) or self._may_be_a_misspelt_destination()

    def objection(self) -> Objection | None:
        """The first thing in the text that could change the order."""
        if self.text.startswith("//") and " // " in self.text:
            return Objection("several-orders", "//", self.text)
        cues = Cues(self.text)
        checks = [("CANCEL", self._retraction), ("CORRECTION", self._correction)]
        if self.kind is not Kind.RESULT:
            checks += [
                ("NEGATION", self._negation),
                ("other-turn", self._other_turn),
                ("other-place", self._other_place),
                ("other-order", self._other_order),
            ]
        for why, check in [*checks, ("CONDITION", self._condition)]:
            if word := check(cues):
                return Objection(why, word, self.text)
        return None

    def implied_orders(self) -> Iterator[tuple[str, bool]]:
        """The provinces of other units that the text seems to order, and whether that order is a support.

        "(supported by Mar)" and "(Mar supports)" imply a support, and "(meanwhile F Bre - MAO)" any order.
        """
        if self.kind is Kind.RESULT:
            return
        text = Cues(self.text).text
        supporters = self._supporters() if _SUPPORT.search(text) and not _NO_SUPPORT.search(text) else set()
        acting = {province_of(value) for place in self._acting_places(but="HOLD") for value in place.values}
        for province in sorted((supporters | acting) - provinces_in(self.order)):
            yield province, province in supporters

    def _supporters(self) -> set[str]:
        """The places that are named, except as the unit supported: "supports Mar" makes Mar no supporter."""
        supporters: set[str] = set()
        for place in self._places():
            before = self.text[: self.atoms[place.start].start].lower()
            after = self.text[self.atoms[place.end - 1].end :]
            if not re.search(r"support(?:s|ing)?(?: (?:the|my|for|into|a|f|army|fleet|in))* \Z", before) and (
                not re.match(r"(?:の?[陸海]軍)?(?:を|への)", after)
            ):
                supporters.update(map(province_of, place.values))
        return supporters

    def _retraction(self, cues: Cues) -> str:
        if cues.is_a_lone_participle and self.kind is not Kind.RESULT:
            return cues.words[0]
        is_plain = self.kind is Kind.RESULT or self._is_explanation(cues)
        return cues.anywhere("retraction") if is_plain else cues.anywhere("retraction", "pointer")

    def _correction(self, cues: Cues) -> str:
        """ "(sorry, Hans)" and "(better than it looks)" put nothing in the order's place."""
        if self._is_explanation(cues) or self.kind is Kind.RESULT:
            word = (
                ""
                if cues.anywhere("outcome") and not any(self._other_places())
                else cues.at_the_start("correction")
            )
        else:
            word = cues.anywhere("correction")
        offers_more = any(self._other_places()) or self._has("HOLD", "SUPPORT", "CONVOY", "DISBAND", "TYPE")
        is_idle = (
            word == "better"
            or (word == "sorry" and len(cues.words) == 2 and not self._other_place(Cues(cues.words[1])))
        ) and not offers_more
        return "" if is_idle else word

    def _condition(self, cues: Cues) -> str:
        if self.kind is Kind.RESULT:
            return cues.at_the_start("condition", "weak_condition")
        word = cues.anywhere("condition") or cues.prominent("weak_condition")
        if self._is_explanation(cues):
            return word
        return word or cues.anywhere("weak_condition") or cues.prominent("opening")

    def _negation(self, cues: Cues) -> str:
        says_that_it_holds = isinstance(self.order, Hold) and re.search(r"\bmov|動か|動き|移動", cues.text)
        if says_that_it_holds or self._is_explanation(cues):
            return ""
        return cues.prominent("negation") if self.kind is Kind.COMMENT else cues.anywhere("negation")

    def _other_turn(self, cues: Cues) -> str:
        """ "(next turn)" moves the order to another turn, but "(Spain next turn)" is only a plan.

        A retreat or a build is always made for the turns to come, so only a movement is in doubt.
        """
        phase = self.state.phase
        if self.kind is Kind.REASON or phase.kind is not MOVEMENT or any(self._other_places()):
            return ""
        seasons = "|".join(words for season, words in _SEASONS.items() if season != phase.season)
        other = re.compile(rf"(?<![a-z])(?:{seasons}|(?!{phase.year})(?<!\d)19\d\d(?!\d))(?![a-z])")
        first_clause = Cues(cues.text.partition(",")[0])
        if first_clause.explains:
            return ""
        return cues.anywhere("other_turn") or next(iter(other.findall(cues.text)), "")

    def _other_place(self, cues: Cues) -> str:
        """A place that the order could have named instead, unless the words around it say why it is named."""
        if self.kind is Kind.REASON:
            return ""
        possible = self._possible_places()
        for place in self._other_places():
            if possible.intersection(map(province_of, place.values)) and not self._is_explained(place):
                return self._written(place)
        if len(cues.words) == 1 and not any(self._places()):  # It may be a place, misspelt.
            provinces = self.state.map._lookups.provinces
            for code in possible - provinces_in(self.order):
                is_like_the_name = get_close_matches(
                    cues.words[0], [provinces[code].names.name.lower()], cutoff=0.8
                )
                is_like_the_code = sorted(cues.words[0]) == sorted(code.lower())
                if (is_like_the_name or is_like_the_code) and cues.words[0][0] == code[0].lower():
                    return cues.words[0]
        return ""

    def _is_explained(self, place: Token) -> bool:
        is_a_unit = any(token.kind == "TYPE" and token.end == place.start for token in self.tokens)
        if is_a_unit and isinstance(self.order, Move | Hold):
            return True
        before, after = self.text[: self.atoms[place.start].start], self.text[self.atoms[place.end - 1].end :]
        if not self.atoms[place.start].is_latin:
            return not after.startswith(("に", "へ")) and bool(Cues(after[:8]).anywhere("aim"))
        clause = re.split("[,;]", before)[-1]
        is_ruled_out = re.search(r"(?i)\b(?:not|rather than|instead of) (?:the )?\Z", clause)
        return bool(is_ruled_out or Cues(clause).anywhere("aim") or _NOT_NOW.match(after))

    def _other_order(self, cues: Cues) -> str:
        """A word that would make it another order: a unit type, a coast, a convoy, an action, a number."""
        order, lookups = self.order, self.state.map._lookups
        if self.kind is Kind.REASON:
            return ""
        if order.unit is None:
            return next((atom.text for atom in self.atoms if any(map(str.isdigit, atom.text))), "")
        kinds: list[str] = []
        if isinstance(order, Build):
            for token in self.tokens:
                is_another = token.kind == "TYPE" and token.values[0] not in ("any", order.unit.type)
                if is_another and self._written(token) != "a":
                    return self._written(token)
        place = province_of(order.unit.location if isinstance(order, Build) else destination_of(order) or "")
        if place in lookups.provinces and lookups.provinces[place].coasts and order._named[-1][0] != ARMY:
            kinds += ["COAST", "COAST_WORD", *(["COMPASS"] if len(cues.words) == 1 else [])]
        if cues.is_short and not cues.explains and not isinstance(order, Hold | SupportHold):
            kinds += ["HOLD"]
        if isinstance(order, Hold) and any(self._other_places()) and not any(self._supporters()):
            kinds += ["SUPPORT", "CONVOY"]
        if isinstance(order, SupportHold) and self.kind is Kind.REMARK:
            opens_with_to = any(token.start == 0 and token.kind in ("TO", "ARROW") for token in self.tokens)
            kinds += ["GO", "GOAL", *(["TO", "ARROW"] if opens_with_to else [])]
            kinds += [] if cues.explains else ["ATTACK"]
        if self.kind is Kind.REMARK and self._could_go_by_sea_instead():
            kinds += ["CONVOY", "VIA", "GO_BY_SEA", "BY_SEA"]
        return next((self._written(token) for token in self._whole_words() if token.kind in kinds), "")

    def _is_explanation(self, cues: Cues) -> bool:
        """Whether the text is labelled as a reason, or reads as one: "blocks Germany if it comes"."""
        if self.kind is Kind.REASON:
            return True
        if re.search(r"[;、]|, (?!as (?:agreed|promised))|\bbut\b", cues.text) or cues.at_the_start(
            "weak_condition"
        ):
            return False
        return bool(cues.anywhere("outcome") or cues.at_the_start("aim", "purpose"))

    def _could_go_by_sea_instead(self) -> bool:
        order = self.order
        if not isinstance(order, Move) or order.unit.type is not ARMY or order.via_convoy:
            return False
        return order.destination in self.state.map._lookups.steps.get(str(order.unit), ())

    def _may_be_a_misspelt_destination(self) -> bool:
        """After a dash: one unknown word, or any words where the order could go on to another place."""
        if not self.text.lstrip().startswith(("-", "–", "—")):
            return False
        order = self.order
        is_at_sea = destination_of(order) in self.state.map._lookups.all_seas and order._named[-1][0] == ARMY
        return isinstance(order, SupportHold) or is_at_sea or len(self.atoms) - self._first_word() < 2

    def _possible_places(self) -> set[str]:
        """Where else this unit could go, or give its support or convoy."""
        order, lookups = self.order, self.state.map._lookups
        if order.unit is None:
            return set()
        if isinstance(order, Build):
            return {
                home for homes in lookups.homes.values() if order.unit.province in homes for home in homes
            }
        places = set(lookups.reach.get(str(order.unit), ()))
        if isinstance(order, SupportMove):
            places &= lookups.reach.get(str(order.supported), places)
        elif isinstance(order, Convoy) or (isinstance(order, Move) and order.unit.type is ARMY):
            seas = lookups.seas[order.unit.province] | {order.unit.province}
            for sea in seas & lookups.all_seas & self.state._units.keys():
                places |= lookups.shores[sea]
        return places

    def _places(self) -> Iterator[Token]:
        """ "English" is a power here, not the Channel."""
        powers = {
            token[1:3] for token in self.tokens if token.kind == "POWER" and len(self._written(token)) > 3
        }
        return (token for token in self.tokens if token.kind == "PLACE" and token[1:3] not in powers)

    def _other_places(self) -> Iterator[Token]:
        named = provinces_in(self.order)
        return (place for place in self._places() if named.isdisjoint(map(province_of, place.values)))

    def _acting_places(self, but: str = "") -> Iterator[Token]:
        """The places that an action follows, as in "Mar to Spa"."""
        actions = {token.start for token in self.tokens if token.kind in ACTIONS and token.kind != but}
        return (token for token in self.tokens if token.kind == "PLACE" and token.end in actions)

    def _whole_words(self) -> Iterator[Token]:
        """A lone letter in prose, such as "a" or "s", is not the short form of an order's word."""
        return (
            token
            for token in self.tokens
            if len(self._written(token)) > 1 or not self._written(token).isascii() or len(self.atoms) == 1
        )

    def _has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self._whole_words())

    def _first_word(self) -> int:
        return next((index for index, atom in enumerate(self.atoms) if atom.text != "-"), 0)

    def _written(self, token: Token) -> str:
        return self.text[self.atoms[token.start].start : self.atoms[token.end - 1].end]
