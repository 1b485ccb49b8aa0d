"""The computer players and the coach. Each works from one seat's view alone."""
