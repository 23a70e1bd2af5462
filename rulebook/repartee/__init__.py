"""The six social actions: what is rolled, what bars it, and what comes of it."""
