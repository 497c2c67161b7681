"""The readable judge, which defines the rules. It makes rulings, and leaves words to `_explain`."""
