"""Sharkstep. Nothing in this package is public; the one public Python name is `wsgi:app`."""
