"""The code of the sites' variants that we know, and the names of the rules that we lack.

A method is known by its fingerprint, so one with a changed body is not known. Beside each is a variant that
has it. `scripts/site_variants.py --methods` prints the fingerprints of a variant's methods.
"""

import re
from enum import Flag, auto

from tabletop_rules._files.fields import Fields
from tabletop_rules.diplomacy._model.maps.site.php import Code


class Effect(Flag):
    NONE = 0
    BUILDS_ANYWHERE = auto()
    BUILDS_IN_ANY_HOME = auto()
    #: The site otherwise gives a power no more builds than it has vacant home centres.
    COUNTS_ALL_BUILDS = auto()
    COUNTS_BUILDS_IN_ANY_HOME = auto()
    OPENS_WITH_BUILDS = auto()
    #: The first winter has one build for each unit in the class's list.
    LISTS_FIRST_BUILDS = auto()
    PLACES_NO_UNITS = auto()
    FINDS_NEUTRAL_WINTERS = auto()
    REBUILDS_NEUTRALS = auto()
    CONVOYS_FROM_COASTS = auto()


#: By the class of the site that is replaced: the effect of each method that we know.
METHODS = {
    "adjudicatorPreGame": {
        "68a691e43c01": Effect.PLACES_NO_UNITS,  # CustomStart, assignUnits
        "f0cd1c2bd276": Effect.NONE,  # CustomStart, assignUnitOccupations
        "51ba4d35510e": Effect.NONE,  # Classic1913, assignTerritories: see OWNERS
        "288eff566aab": Effect.NONE,  # EmpiresCoalitions, assignTerritories: see OWNERS
        "349140d5e124": Effect.NONE,  # SpeedEuropa, userCountries: who plays which country
        "9c46c7466c70": Effect.NONE,  # SpeedEuropa, balanceChances: the same
        "c87403496d9b": Effect.NONE,  # RuleExtensions, __construct
    },
    "userOrderBuilds": {
        "415ceb9583b3": Effect.BUILDS_ANYWHERE,  # BuildAnywhere, toTerrIDCheck
        "5dec3702bd7e": Effect.BUILDS_ANYWHERE,  # RuleExtensions, toTerrIDCheck
        "d2ce9f334d7a": Effect.BUILDS_IN_ANY_HOME,  # Imperial2, toTerrIDCheck
        "6927ae4d1574": Effect.NONE,  # RuleExtensions, __construct
    },
    "processOrderBuilds": {
        "8d34fe80ea6d": Effect.COUNTS_ALL_BUILDS,  # BuildAnywhere, create
        "12a609c55905": Effect.COUNTS_ALL_BUILDS,  # Sengoku5, create
        "e29d0595a216": Effect.COUNTS_ALL_BUILDS,  # Hundred, create
        "ff29a6c30d64": Effect.COUNTS_ALL_BUILDS,  # RuleExtensions, create
        "e9ebabe590c5": Effect.COUNTS_BUILDS_IN_ANY_HOME,  # Imperial2, create
        "0ef8bb7f2240": Effect.LISTS_FIRST_BUILDS,  # Empire1on1, create
        "4bda3f87bd4d": Effect.LISTS_FIRST_BUILDS | Effect.COUNTS_ALL_BUILDS,  # ClassicChaos, create
        "8bc711a5ad73": Effect.NONE,  # BuildAnywhere, apply: civil disorder removes units by lot
        "d34f3d50ad9f": Effect.NONE,  # RuleExtensions, apply: the same
        "c87403496d9b": Effect.NONE,  # RuleExtensions, __construct
    },
    "processGame": {
        "7e6798f0227d": Effect.OPENS_WITH_BUILDS,  # CustomStart, changePhase
        "bb5807f4b70a": Effect.NONE,  # Africa, process: skips the retreats of neutral units
        "99d35450d045": Effect.FINDS_NEUTRAL_WINTERS,  # WesternWorld_901, changePhase
        "80d2666f5735": Effect.REBUILDS_NEUTRALS,  # WesternWorld_901, process
    },
    "processMembers": {
        "0a482ecfa130": Effect.NONE,  # Africa, countUnitsSCs: makes room for neutral units
    },
    "processMember": {
        "6336a5eeaf1a": Effect.NONE,  # Sengoku5, makeBet: the stakes
        "8fac93f1853b": Effect.NONE,  # Fubar, makeBet: the stakes
    },
    "userOrderDiplomacy": {
        "de5d994f0c6e": Effect.CONVOYS_FROM_COASTS,  # Edwardian, typeCheck
        "39a49307a601": Effect.NONE,  # Edwardian, checkConvoyPath
    },
    "processOrderDiplomacy": {
        "7415420eb8e4": Effect.NONE,  # Modern2, create: sorts the order form
    },
}
#: The methods that change who owns a territory at the start: its id, with that of the country or 0.
OWNERS = {"51ba4d35510e": {43: 1, 38: 2}, "288eff566aab": dict.fromkeys((1, 8, 52, 63, 70), 0)}
#: The constructor of `RuleExtensions`, which obeys `SWITCHES`, and its other methods, which have no effect.
SWITCHED_CLASSES = "86dde779e7a8"
SWITCHING = ("40f08be3cebd", "3ff52e93f5f1", "0208b14fa4c8", "8933fc0d1a56")
#: The classes that only draw or chat.
FOR_DISPLAY = re.compile("drawMap|drawMapXML|OrderArchiv|Chatbox|panel[A-Za-z]*")
#: What an order form may call: the site's own steps, and scripts that show what the other classes allow.
SCRIPTS = frozenset(
    """
    Array loadBoard loadBoardTurnData loadModel loadOrdersModel loadOrdersPhase
    ConvoyDisplayFix IconsCorrect NewUnitNames OneWay_loadOrdersPhase SupplyCentersCorrect
    coastConvoy_loadBoard coastConvoy_loadModel coastConvoy_loadOrdersPhase
    """.split()  # noqa: SIM905
)
#: The switches of vDiplomacy's `RuleExtensions`, with the classes that each replaces.
SWITCHES = {
    "RULE_CUSTOM_MAP": (),
    "RULE_CUSTOM_ICONS": (),
    "RULE_CUSTOM_ICONS_PER_COUNTRY": (),
    "RULE_BUILD_ANYWHERE": ("userOrderBuilds", "processOrderBuilds"),
    "RULE_BUILD_ANYHWERE": ("userOrderBuilds", "processOrderBuilds"),
}
#: Each rule with a sign of it, in lower case. A sign only words a refusal, and never decides one.
_RULES = {
    "fog of war": r"fog|variant_maps\b",
    "transforming units": r"transform|toterrid-1000|toterrid>1000",
    "a choice of countries": r"random'|->countries=array",
    "bidding for centres": r"bidding|init_build|coin",
    "a special victory": r"checkforwinner",
    "its own scoring": r"potshare|pointsvalue",
    "neutral units that give support": r"neutralhold",
    "straits that their owner can close": r"straits",
    "rivers that weaken an attack": r"river",
    "the Trans-Siberian Railway": r"transsib|tsr",
    "the Suez Canal": r"suez(?!')",
    "a route round Africa": r"africa\(|aroundafrica|hejaz",
    "no retreats": r"noretreats",
    "hurricanes": r"hurrican",
    "its own way to own centres": r"updateowners|supplycenterno--",
    "its own rules for builds": r"orderbuilds|adjudicatorbuilds",
}


def rule_fault(fields: Fields, owner: str, method: str, code: Code | str, rule: str = "") -> None:
    """Note that a class has code that we cannot follow. Each rule is named once for each class."""
    signs = f"{owner} {method} {''.join(str(code).split())}".lower()
    rule = rule or next((name for name, sign in _RULES.items() if re.search(sign, signs)), "")
    cause = f"has a rule that we lack: {rule}" if rule else "changes play in a way that we do not know"
    message = f"the class {owner[:100]} {cause}"
    if not any(message in fault.message for fault in fields.faults):
        at = code.placed() if isinstance(code, Code) else code
        fields.fault("rule", f"{message} (see {method[:100]})" if method else message, at)
