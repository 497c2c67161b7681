"""Reading a whole sheet of orders. `reader.py` runs the steps.

Every character is an order, layout, a courtesy, superseded text or free text. Free text is never
interpreted: it is always a problem. So no list here names a harmful word, and none ever needs to.

1. `markup` takes out a model's reasoning, block comments, struck-out text and quoted text.
2. `blocks` finds the last explicit block. What comes before it is superseded.
3. `text` goes through the rest. JSON and `tables` give rows of `fields`. Other lines lose their `layout`,
   and `lines` divides them into orders, `titles`, `courtesy` and free text.
4. `sections` follows the titles, to tell whose each order is and what it stands under.
5. `choice` decides, by structure alone, which of the orders are played.

Each step notes its problems, and whatever it passes over, in `findings`.
"""
