"""What can be wrong with a sheet, in English. `{text}` quotes the text at fault."""

PHRASES: dict[str, str] = {
    # The whole sheet.
    "too large": "the sheet is over the limit of 1 MB",
    "undecodable": "cannot decode this line as {encoding}: name the sheet's encoding with encoding= or --encoding",
    "encoding hint": "{problem} (The sheet was decoded as {encoding}; if that is wrong, pass encoding= or --encoding.)",
    "stopped": "reading stopped here, at the limit of {limit}: the rest of the sheet is unread",
    "problem limit": "500 problems",
    "work limit": "how much distinct text one sheet may hold",
    "unclosed": "{text} is never closed, so the rest of the sheet is unread",
    "cut short": "what starts with {text} is never closed, so the orders may be cut short",
    # Text that is not used.
    "free text": "{text} is free text, so it was not used",
    "struck": "{text} is struck out, so it was not used",
    "quoted": "{text} is quoted, so it was not used",
    "only quoted": "{text} is quoted, and was read only because the writer gives no other orders",
    "unknown heading": "{text} was not used, as it is under the unknown heading {heading} on line {line}",
    "superseded": "{text} comes before the last explicit block, so no orders of {power} were read",
    # Titles.
    "wrong phase": "the sheet is titled {text}, but the game is in {phase}",
    "other verb": "{text} was read, but does not fit the line above it",
    "aside": "{text} was read as an order, but may be only a heading or an aside",
    # Rows of a table, and JSON objects.
    "unknown label": "cannot read {text}: {label} is not a power or a phase",
    "unused field": "cannot read {text}: {field} does not fit the rest of the order",
    "unknown field": "cannot read {text}: the name of the field {field} is not known",
    "vetoed": "{text} is not taken, as it has {veto}",
    # Powers and units.
    "no power": "it is not clear whose order {text} is: name the power on or above this line",
    "wrong power": "{text} is an order of {power}, in a sheet of {only}",
    "conflict": "{text} orders {order}, but line {line} orders {earlier}: neither is taken, so send just one",
}
