"""What every card game does: starting, resuming, giving up, demos, game over and high scores."""
