"""Koi-Koi: the engine, the computer players and the screens."""
