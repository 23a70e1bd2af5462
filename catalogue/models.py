from django.db import models
from django.utils import timezone

from campaign.models import CampaignRow


class CataloguePreview(CampaignRow):
    """A file that has been read, and waits for the GM's word."""

    amendments = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)
