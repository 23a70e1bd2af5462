from django.db import models

from campaign.models import ImportPreview


class CataloguePreview(ImportPreview):
    amendments = models.JSONField()
