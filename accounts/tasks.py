from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from accounts.models import OneTimeLink
from accounts.selectors import live_links


@shared_task
def forget_expired_sessions() -> None:
    SessionStore.clear_expired()


@shared_task
def forget_spent_links() -> None:
    OneTimeLink.objects.exclude(pk__in=live_links()).delete()
