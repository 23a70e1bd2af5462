"""One search across a campaign, of only what the viewer may read."""
