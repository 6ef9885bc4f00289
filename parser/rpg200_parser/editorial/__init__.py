"""What editors add to, and correct in, the work of the parser."""
