"""The kit's vectors/frames/: scripted runs of the device, with each frame."""
