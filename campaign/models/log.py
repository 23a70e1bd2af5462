from django.db import models
from django.utils import timezone

from campaign.audience import EVERYONE, Audience
from campaign.models.game_sessions import GameSession
from campaign.models.members import Membership
from campaign.models.rows import Campaign, CampaignRow
from plumbing.ids import ID_LENGTH


class EntryKind(models.TextChoices):
    ROLL = "roll"
    CHAT = "chat"
    AWARD = "award"
    STORY = "story"
    CHANGE = "change"
    FIGHT = "fight"


class LogEntry(CampaignRow):
    """One action, in the words and numbers of its time. Only `undone` ever changes.

    Its changes stay as they are too, except that a note's grows while its author types on.
    """

    TOPIC = "log"

    kind = models.CharField(max_length=10, choices=EntryKind)
    author = models.ForeignKey(Membership, on_delete=models.RESTRICT, related_name="+")
    author_name = models.CharField(max_length=120)
    # Of those who see the entry, who may know its author.
    author_audience = models.TextField(blank=True, default=EVERYONE.code)
    text = models.TextField()
    # Each is {"text", "rule", "audience"}: a line can be more secret than its entry.
    # One that also has "headline" stands in for `text`, for those who may see it.
    lines = models.JSONField(default=list)
    link = models.JSONField(null=True)
    audience = models.TextField(blank=True)
    game_session = models.ForeignKey(
        GameSession, null=True, on_delete=models.SET_NULL, related_name="+"
    )
    time = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    reversible = models.BooleanField(default=False)
    undone = models.BooleanField(default=False)
    undoes = models.OneToOneField("self", null=True, on_delete=models.CASCADE, related_name="+")
    rests_on = models.ManyToManyField("self", symmetrical=False, related_name="supports")

    class Meta(CampaignRow.Meta):
        indexes = [models.Index(fields=["campaign", "-id"], name="log_newest_first")]

    @property
    def known_to(self) -> Audience:
        return Audience(self.audience)

    @property
    def gm_text(self) -> str:
        return self.headlines[0]["text"] if self.headlines else self.text

    @property
    def headlines(self) -> list[dict[str, str]]:
        return [line for line in self.lines if "headline" in line]

    @property
    def details(self) -> list[dict[str, str]]:
        return [line for line in self.lines if "headline" not in line]


class Change(models.Model):
    """One field of one row, before and after. Those with an `amount` make up the ledgers."""

    entry = models.ForeignKey(LogEntry, on_delete=models.CASCADE, related_name="changes")
    model = models.CharField(max_length=60)
    subject = models.CharField(max_length=ID_LENGTH, db_index=True)
    about = models.CharField(max_length=ID_LENGTH, db_index=True)
    field = models.CharField(max_length=40)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    amount = models.IntegerField(null=True)
    reason = models.TextField(blank=True)
    rule = models.CharField(max_length=60, blank=True)


class Receipt(models.Model):
    """A request that was carried out, so that sending it again does nothing more."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    result = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
