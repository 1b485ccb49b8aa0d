"""What `handheld doctor` looks at and shows."""
