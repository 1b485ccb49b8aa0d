"""The cards on screen, for every game: their pictures, their motion and their gallery."""
