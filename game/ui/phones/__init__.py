"""The window's side of playing with phones. It is imported only once they are turned on."""
