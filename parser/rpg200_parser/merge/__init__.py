"""Makes one game of a bundled entry and the archive's post of it."""
