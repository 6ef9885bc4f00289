"""Pyodide and the engine, trimmed and precompiled for a phone."""
