"""Oicho-Kabu, the banking game."""
