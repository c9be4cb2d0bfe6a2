"""A blueprint for each part of the site. A route carries its own `Policy`."""
