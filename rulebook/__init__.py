"""Every game rule, as pure functions and data: no server, clock or random source."""
