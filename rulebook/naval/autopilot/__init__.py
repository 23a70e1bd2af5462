"""A captain who decides from what her own side can see. Suggestions come from here too."""
