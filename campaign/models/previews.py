from datetime import timedelta
from typing import Self

from django.db import models
from django.utils import timezone

from campaign.models.rows import CampaignRow

PREVIEW_LIFE = timedelta(days=7)


class ImportPreview(CampaignRow):
    """A file or a list that has been read, and waits for the GM's word."""

    created_at = models.DateTimeField(default=timezone.now)

    class Meta(CampaignRow.Meta):
        abstract = True

    @classmethod
    def expired(cls) -> models.QuerySet[Self]:
        rows: models.QuerySet[Self] = cls._default_manager.all()
        return rows.filter(created_at__lt=timezone.now() - PREVIEW_LIFE)
