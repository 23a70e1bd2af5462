"""Fate piracy's characters: rolls, Aspects, harm, building and milestones."""
