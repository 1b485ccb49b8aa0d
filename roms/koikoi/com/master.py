"""Master."""

from roms.koikoi.com.search import choose

__all__ = ["choose"]
