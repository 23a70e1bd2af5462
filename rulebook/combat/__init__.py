"""Personal combat: one engine for the house, zone and classic rules, and boarding actions."""
