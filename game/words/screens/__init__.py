"""The words of the window's pages and widgets, one module for each screen."""
