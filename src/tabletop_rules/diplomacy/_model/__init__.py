"""The values of Diplomacy: units, orders, phases, rules, maps and positions."""
