"""Heroes and NPCs, their sheets, Drama Dice and XP."""
