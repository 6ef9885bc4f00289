"""What the pages need in order to be played: each tray's data, and the marks in the rules."""
