"""Turning the pen, keys and characters into what a form is asked to do."""
