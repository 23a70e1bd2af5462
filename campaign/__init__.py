"""Members and access, options, the clock, game sessions, the log and live updates."""
