from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from campaign.models import ImportPreview, Receipt

REQUEST_MEMORY = timedelta(days=7)


@shared_task
def forget_old_requests() -> None:
    Receipt.objects.filter(created_at__lt=timezone.now() - REQUEST_MEMORY).delete()


@shared_task
def forget_old_previews() -> None:
    for model in ImportPreview.__subclasses__():
        model.expired().delete()
