"""The porting kit: what `handheld export` writes, and the checks of `handheld conform`."""
