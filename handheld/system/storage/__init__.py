"""What the device keeps: documents in the data folder, and the players and preferences among them."""
