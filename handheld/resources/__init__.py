"""Palm resource databases and the formats of what is in them."""
