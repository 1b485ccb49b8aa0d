"""Seeded random use of every ROM, which stops at the first thing that goes wrong."""
