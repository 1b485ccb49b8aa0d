"""Training the value net. It needs PyTorch, which the product does not."""
