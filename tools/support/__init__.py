"""What several tools and the tests share. None of it is a command."""
