"""Live updates: a write says "this changed" to an audience, and browsers fetch it anew."""
