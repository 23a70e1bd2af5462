from django.db import models

from campaign.audience import GM_ONLY, Audience
from campaign.models import Campaign, CampaignRow, ImportPreview, Membership, Removable, between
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
    # Who knows that there is a tie, and who among them knows its ratings too.
    audience = models.TextField(blank=True)
    ratings_audience = models.TextField(blank=True)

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

    def watchers(self, field: str) -> Audience:
        own = Audience(self.audience if field == "audience" else self.ratings_audience)
        return own & Audience(self.source.audience) & Audience(self.target.audience)


class Profile(CampaignRow):
    """What is written about someone, apart from their sheet. It has its character's id."""

    TOPIC = "cast"

    character = models.OneToOneField(Character, on_delete=models.CASCADE, related_name="profile")
    description = models.TextField("public description", blank=True)
    tags = models.JSONField(default=list)
    # The duplicates that were merged into this person: their names, by their ids.
    merged = models.JSONField(default=dict)

    def watchers(self, field: str) -> Audience:
        return Audience(self.character.audience) if field == "description" else GM_ONLY


class Secret(Removable):
    """Something that `holder` knows, and that an Inquire on one of its topics may bring out."""

    TOPIC = "cast"

    holder = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    text = models.TextField()
    topics = models.JSONField(default=list)
    audience = models.TextField(blank=True)

    @property
    def about(self) -> str:
        return self.holder.uid

    def watchers(self, field: str) -> Audience:
        known = Audience(self.audience) & Audience(self.holder.audience)
        return GM_ONLY if field == "topics" else known


class Note(CampaignRow):
    """A player's own notes on someone."""

    TOPIC = "notes"

    author = models.ForeignKey(Membership, on_delete=models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    text = models.TextField("your notes", blank=True)

    def watchers(self, field: str) -> Audience:
        return Audience.of(self.author.uid)


class CastPreview(ImportPreview):
    reading = models.JSONField()


class ImportedRow(models.Model):
    """Who a row of a list became, so that a second import finds them under any name."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="+")
    key = models.TextField()
    character = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
