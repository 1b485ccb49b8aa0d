"""A Linux machine with no desktop: its framebuffer, console, input devices and systemd."""
