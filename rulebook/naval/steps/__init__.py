"""The eight steps of a round. Each function does a little, and says what comes next."""
