"""A Debian guest under QEMU, set up as docs/kiosk.md says."""
