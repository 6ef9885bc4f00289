"""Measurements of speed and size. Run one with `python -m benchmarks.NAME`."""
