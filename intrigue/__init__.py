"""The cast: circles, ties, and lists of people brought in from elsewhere."""
