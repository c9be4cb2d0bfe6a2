"""For any WSGI server: `gunicorn wsgi:app`."""

from webapp.web.app import create_app

app = create_app()
