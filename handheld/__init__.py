"""The device. It knows no game."""
