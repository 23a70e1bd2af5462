from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from intrigue.models import CastPreview

PREVIEW_LIFE = timedelta(days=7)


@shared_task
def forget_old_previews() -> None:
    CastPreview.objects.filter(created_at__lt=timezone.now() - PREVIEW_LIFE).delete()
