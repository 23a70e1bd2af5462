from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from notices import outbox
from notices.models import Notice

MEMORY = timedelta(days=7)


@shared_task
def send_notices() -> None:
    if (pause := outbox.send_due()) is not None:
        send_notices.apply_async(countdown=pause)


@shared_task
def forget_old_notices() -> None:
    """One about a wait that still stands is kept, or it would be sent again."""
    old = Notice.objects.filter(created_at__lt=timezone.now() - MEMORY)
    old.filter(Q(standing="") | Q(user=None)).delete()
