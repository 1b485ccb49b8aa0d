"""The parts of the machine: LCD, digitizer, keys, speaker and tick clock."""
