"""Setting up a machine as a kiosk, and looking after it. Its unit and sample settings lie here."""
