"""Readers that turn a source text into entries."""
