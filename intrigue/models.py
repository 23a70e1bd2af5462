from django.db import models
from django.utils import timezone

from campaign.models import Campaign, CampaignRow, Removable, between
from characters.models import Character
from rulebook.ties import MAX_RATING, SUITS, Ratings


class Circle(CampaignRow):
    """A family, a court, a crew: any group that the GM sorts people by."""

    TOPIC = "cast"

    name = models.CharField(max_length=120)


class Placement(Removable):
    TOPIC = "cast"

    character = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="placements")
    circle = models.ForeignKey(Circle, on_delete=models.CASCADE, related_name="+")
    position = models.CharField(max_length=120, blank=True)

    @property
    def about(self) -> str:
        return self.character.uid


class Tie(CampaignRow):
    """What `source` feels about `target`."""

    TOPIC = "ties"
    LEDGERS = SUITS

    source = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    target = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    cups = models.IntegerField(default=0, validators=between(0, MAX_RATING))
    coins = models.IntegerField(default=0, validators=between(0, MAX_RATING))
    staves = models.IntegerField(default=0, validators=between(0, MAX_RATING))
    swords = models.IntegerField(default=0, validators=between(0, MAX_RATING))

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["source", "target"], name="one_tie_each_way"),
        ]

    @property
    def about(self) -> str:
        return self.source.uid

    @property
    def ratings(self) -> Ratings:
        return Ratings(self.cups, self.coins, self.staves, self.swords)


class CastPreview(CampaignRow):
    """A list that has been read, and waits for the GM's word."""

    reading = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)


class ImportedRow(models.Model):
    """Who a row of a list became, so that a second import finds them under any name."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="+")
    key = models.TextField()
    character = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
