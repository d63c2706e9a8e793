"""The travel-patterns command."""

import os

# The engine's matrices are small. More threads gain nothing, and crawl on a busy machine.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
