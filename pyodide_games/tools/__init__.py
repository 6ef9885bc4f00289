"""The small tools that a game's table is made of, a module each. docs/controls.md is their format."""
