"""The applications that are part of the device."""
