"""Finding games. The build writes an index; the home page and `rpg200 search` both read it.

`query`, `terms`, `spelling`, `ranking`, `titles`, `filters` and `finder` each have a twin of the same name in
the theme's `js/finder/`. What the twins must agree on travels to the page as data, in `Table`.
"""
