"""The hanafuda deck and its pictures, shared by both games."""
