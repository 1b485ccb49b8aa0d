"""Forms and the controls on them, after the conventions of Palm OS 3."""
