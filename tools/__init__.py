"""Tools for developers. Run one as `python -m tools.NAME`."""

import os

# As the command does, before numpy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
