"""Reads a clone of the organisers' Jekyll site."""
