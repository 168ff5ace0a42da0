"""The solver, for any words that take the standard clue. Only this package imports NumPy."""

import os

# Nothing here multiplies matrices, and starting BLAS's threads would slow every hint.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
