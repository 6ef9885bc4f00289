"""What the plain pages show: a game's rules and facts, games like it, and the lists to browse."""
