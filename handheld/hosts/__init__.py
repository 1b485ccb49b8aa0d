"""What feeds the device its events and shows its frames."""
