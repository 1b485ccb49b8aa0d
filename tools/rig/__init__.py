"""Rigs that try the product on real platforms. They are too slow for CI."""
