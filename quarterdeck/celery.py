"""The Celery application. A real worker is `celery -A quarterdeck.celery worker`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quarterdeck.settings")

app = Celery("quarterdeck")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Other threads would otherwise get a blank application, which dials Celery's default broker.
app.set_default()
