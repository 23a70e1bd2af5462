"""Saving, locking, undo, replay and forecasts for every kind of fight."""
