"""The pirate economy, and the ships of Fate piracy."""
