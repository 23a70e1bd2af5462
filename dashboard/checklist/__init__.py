"""The first steps of a new GM."""
