"""The `rpg200` command and the site that it builds."""
