"""The test vectors: seeded questions with their right answers, which `export` writes and `conform` asks."""
