"""The web app: a factory, its blueprints, and what they share."""
