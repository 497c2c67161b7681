"""Reading a whole sheet of orders."""
