"""Koi-Koi's screens."""
