"""What can be wrong with a sheet, in English. `{text}` quotes the text at fault."""

PHRASES: dict[str, str] = {
    # The whole sheet.
    "too large": "the sheet is over the limit of 1 MB",
    "undecodable": "cannot decode this line as {encoding}: name the sheet's encoding with encoding= or --encoding",
    "encoding hint": "{problem} (The sheet was decoded as {encoding}; if that is wrong, pass encoding= or --encoding.)",
    "stopped": "reading stopped here, at the limit of {limit}: the rest of the sheet is unread",
    "problem limit": "500 problems",
    "work limit": "how much distinct text one sheet may hold",
    "unclosed": "{text} is never closed with {closer}, so the rest of the sheet is unread",
    "cut short": "what starts with {text} is never closed, so the orders may be cut short",
    "diff": "{text} lists changes, not orders: send the orders as they now stand",
    # Headings and sections.
    "wrong phase": "the sheet is titled {text}, but the game is in {phase}",
    "order or heading": "{text} may be an order or a heading: if it is an order, write it without #",
    "under": "{text} is not taken, as it is under {heading} on line {line}",
    "beaten": "{text} is not taken, as the orders are those under {heading} on line {line}",
    "several sections": "{text} is not taken: this power has orders in several sections, and it is not clear whether those under {heading} on line {line} count. Send one set of orders",
    "struck out": "{text} is struck out, so it is not taken: delete it",
    "false value": "{text} says that these orders are not to be played",
    # Lines.
    "prose": "{text} is not an order",
    "warning": "{text} may change or take back an order: send only the orders that count",
    "note": "{text} may change the order {order} above it: send only the order that counts",
    "bare": "{text} is under a heading that is not understood, so write it as a whole order",
    "wrapped": "{text} may be the rest of {head} on the line above: write each order on one line",
    "verdict or retraction": "the end of {text} may be a result, or may take the order back: leave it out",
    "strict remark": "{text} is free text, which is not allowed in strict mode",
    "strict prose": "{text} is neither an order nor a known heading, so it is not allowed in strict mode",
    # Rows of a table, and JSON objects.
    "unknown label": "cannot read {text}: {label} is not a power or a phase",
    "unused field": "cannot read {text}: {field} does not fit the rest of the order",
    "vetoed": "{text} is not taken, as it has {veto}",
    # Powers and units.
    "no power": "it is not clear whose order {text} is: name the power on or above this line",
    "wrong power": "{text} is an order of {power}, in a sheet of {only}",
    "conflict": "{text} orders {order}, but line {line} orders {earlier}: neither is taken, so send just one",
    "implied order": "a remark in {text} seems to order {unit}, which has no order of its own",
    "implied support": "a remark in {text} says that {unit} gives support, but it has no such order",
}
