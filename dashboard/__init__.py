"""The pages that span apps: the table, the log, and a game session from start to close."""
