"""The picture around the LCD: the case, layouts and looks. It needs only numpy."""
