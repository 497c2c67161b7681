"""The vector environment. Each file of kernels stands alone, so numba notices when one of them changes."""
