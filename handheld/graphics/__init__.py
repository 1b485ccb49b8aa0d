"""Integer drawing in four greys."""
