"""Master."""

from roms.koikoi.com.regular import choose

__all__ = ["choose"]
