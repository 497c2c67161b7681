"""The English wording of a round of Dupli."""

PHRASES: dict[str, str] = {
    "seat": "Seat {n}",
    "and": "and",
    "round": "Round {n}",
    "played": "{who} played {cards}.",
    "declined": "{who} declined to use {card}.",
    "eliminated": "{who} used {card} to eliminate {whom}.",
    "reversed": "{who} used {card} to reverse the {target_card} of {whom}.",
    "too late": "{who} was eliminated with its {card} unused.",
    "no target": "The {card} of {who} had no target.",
    "second idle": "The second {card} of {who} had no target.",
    "shielded": "{card} shielded the {target_card} of {who}.",
    "strength": "Strength of {who}: {n} ({cards}).",
    "value": "{card} {n}",
    "reversed value": "reversed {card} {n}",
    "won": "{who} won and took {n} cards.",
    "shared": "{who} tied and took {n} cards each.",
    "nobody": "Nobody was left to win.",
    "carried": "The remainder added {n} to the pot.",
    "set aside": "Added to the remainder: {n}.",
    "unclaimed": "Cards that nobody gets: {n}.",
}
