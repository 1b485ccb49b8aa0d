"""Matches between computer players, for any game. `contest.py` says what a game must provide."""
