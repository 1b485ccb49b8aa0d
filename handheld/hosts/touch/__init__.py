"""Touch screens that report raw contacts: which contact is the pen, and where it lies."""
