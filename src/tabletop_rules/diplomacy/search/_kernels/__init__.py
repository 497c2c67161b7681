"""The compiled parts of the search. They call the batch engine's kernels, and follow the same rules.

Python calls only the functions in `entries`. `workspace` describes the data that these kernels share.
"""
