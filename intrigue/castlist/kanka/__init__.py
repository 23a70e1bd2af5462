"""Reads the zip that Kanka exports."""
