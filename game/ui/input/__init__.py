"""Keys, mouse and gamepads, and the controls that they work."""
