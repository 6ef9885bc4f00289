"""Dice, cards and the rest of the table. Standard library only, so that it runs in Pyodide."""
