"""Personal fights and boarding actions."""
