"""The applications that ship with the device."""
