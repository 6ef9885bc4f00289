"""Turns the book, or the organisers' archive, into games."""
