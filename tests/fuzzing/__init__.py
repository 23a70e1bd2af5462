"""Hostile input: to the API, in files, and as markup.

Every run is the same. To explore, set `FUZZ_SEED` to any word, and `FUZZ_TIMES` to a multiplier.
"""
