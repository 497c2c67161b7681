"""The proofs that the search takes from `tactics`. Each is sought only where a count says it may matter.

No proof has a time limit, so the speed of the machine never decides an order.
"""
