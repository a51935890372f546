"""The keyboard and the window, and all the ways that they differ or fail."""
