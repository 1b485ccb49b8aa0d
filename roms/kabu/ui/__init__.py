"""The screens of Oicho-Kabu."""
