"""The installable web app, and the packs in which a browser saves the site."""
