"""What both games share: the `Ruleset` protocol, sealed orders, the table, messages and commitments."""
