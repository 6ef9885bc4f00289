"""The whole catalogue as files to take away."""
