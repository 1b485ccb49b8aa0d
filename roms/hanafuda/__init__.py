"""What the card games share: the deck and the generator, the cards on screen, and the shell."""
