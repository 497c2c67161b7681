"""Reading a whole sheet of orders, in five steps. `reader.py` runs them.

1. `markup` takes out comments, a model's reasoning and struck-out text.
2. `outline` divides the rest into sections under their `headings`. JSON and `tables` become rows.
3. `sections` reads the orders of each section, line by line, with `lines`, `lists` and `shorthand`.
4. `choice` decides which sections count.
5. `tally` joins their orders, and finds conflicts.

Each step notes its problems, and whatever it passes over, in `findings`.
"""
