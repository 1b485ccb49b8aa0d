"""The parts of the kit. Each yields its files as a path and bytes."""
