"""The C headers in the kit's include/, with the same tables as JSON."""
