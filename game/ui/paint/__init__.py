"""Sprites, made once for the window's size, and the canvas that they are put on."""
