"""Graffiti, the single-stroke alphabet: its shapes and their recogniser."""
