"""Settings, URLs, the ASGI application, Celery and the command line."""
