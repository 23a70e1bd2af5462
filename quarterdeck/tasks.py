import time

from celery import shared_task

from accounts.models import User
from quarterdeck import backups

# Chores also run at every start, and restarts must not push the older backups out.
_LEAST_SECONDS_APART = 20 * 60 * 60


@shared_task
def back_up_nightly() -> None:
    ages = [time.time() - path.stat().st_mtime for path in backups.kept("nightly")]
    if User.objects.exists() and all(age > _LEAST_SECONDS_APART for age in ages):
        backups.keep("nightly")
