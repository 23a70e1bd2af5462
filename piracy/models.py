from django.db import models

from campaign.audience import EVERYONE, GM_ONLY, Audience
from campaign.models import CampaignRow, LogEntry, Removable, between
from characters.models import Character
from rulebook.dice.wording import counted
from rulebook.piracy.money import TRACK, Fortune
from rulebook.piracy.officers import CREW_CONDITIONS, SHIP_SKILLS, SMALLEST_RATE
from rulebook.refusal import Refusal

TOPIC = "plunder"
MOST_MONEY = 99_999


def _count(label: str, most: int = MOST_MONEY) -> "models.IntegerField[int, int]":
    return models.IntegerField(label, default=0, validators=between(0, most))


class _Manned(models.Model):
    injured = models.BooleanField(default=False)
    decimated = models.BooleanField(default=False)
    mutinous = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def crew_conditions(self) -> list[str]:
        return [condition for condition in CREW_CONDITIONS if getattr(self, condition)]


class _Public(Removable):
    TOPIC = TOPIC

    class Meta(Removable.Meta):
        abstract = True

    def watchers(self, field: str) -> Audience:
        return EVERYONE


class _Revealable(Removable):
    TOPIC = TOPIC

    name = models.CharField(max_length=120)
    audience = models.TextField(blank=True)
    gm_notes = models.TextField("GM's notes", blank=True)

    class Meta(Removable.Meta):
        abstract = True

    @property
    def revealed(self) -> bool:
        return Audience(self.audience).is_public

    def watchers(self, field: str) -> Audience:
        return GM_ONLY if field == "gm_notes" else Audience(self.audience)


class Port(_Revealable):
    # One on each line.
    aspects = models.TextField(blank=True)
    law = models.CharField(max_length=12, default="usual")
    difficulty = models.SmallIntegerField("usual difficulty")

    @property
    def aspect_list(self) -> list[str]:
        return [line.strip() for line in self.aspects.splitlines() if line.strip()]

    def vet(self) -> None:
        gone = Port.objects.filter(pk=self.pk).exclude(removed=False, audience=EVERYONE.code)
        if Crew.objects.filter(visit__port__in=gone).exists():
            raise Refusal(
                f"{self.name} cannot be hidden or removed while the crew lies there.",
                "plunder.cargo",
            )


class Good(Removable):
    TOPIC = TOPIC

    port = models.ForeignKey(Port, on_delete=models.CASCADE, related_name="goods")
    name = models.CharField(max_length=120)
    value = models.PositiveSmallIntegerField()
    difficulty = models.SmallIntegerField()
    for_sale = models.BooleanField(default=True)

    @property
    def about(self) -> str:
        return self.port.uid

    def watchers(self, field: str) -> Audience:
        return Audience(self.port.audience)


class Visit(_Public):
    port = models.ForeignKey(Port, on_delete=models.CASCADE, related_name="visits")

    @property
    def about(self) -> str:
        return self.port.uid


class Crew(CampaignRow, _Manned):
    """What the players hold in common, in either game. It is saved when first changed."""

    TOPIC = TOPIC
    LEDGERS = ("treasure",)

    treasure = _count("Treasure")
    # None is at sea.
    visit = models.ForeignKey(Visit, null=True, on_delete=models.SET_NULL, related_name="+")
    # The worst since the last division, even if it has been cleared.
    casualties = models.CharField(max_length=10, blank=True)
    divisions = models.PositiveIntegerField(default=0)

    class Meta(CampaignRow.Meta):
        constraints = [
            *CampaignRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign"], name="one_crew"),
        ]

    def watchers(self, field: str) -> Audience:
        return EVERYONE

    def vet(self) -> None:
        if self.visit:
            self.visit.port.vet()


class Purse(CampaignRow):
    """It has its character's id, and is saved when first changed."""

    TOPIC = TOPIC
    LEDGERS = ("coins", "wealth", "pooled")

    character = models.OneToOneField(Character, on_delete=models.CASCADE, related_name="purse")
    coins = _count("Coins", TRACK)
    wealth = _count("Wealth")
    pooled = _count("Coins in the pot", TRACK)
    # The number of a game session, or 0 before the first.
    assets_paid_in = models.PositiveIntegerField(null=True)

    @property
    def fortune(self) -> Fortune:
        return Fortune(self.coins, self.wealth)

    def watchers(self, field: str) -> Audience:
        return EVERYONE

    def vet(self) -> None:
        purses = Purse.objects.filter(campaign=self.campaign_id)
        if sum(purses.values_list("pooled", flat=True)) >= TRACK:
            raise Refusal("The pot has been filled again since.", "plunder.treasure")


class Ship(_Revealable, _Manned):
    """A ship of Fate piracy. The crew's Conditions are hers only while she is not the crew's."""

    _INSIDE = (*SHIP_SKILLS, "slots", "officers", "votes")

    ours = models.BooleanField("the crew's", default=False)
    high_concept = models.CharField("High Concept", max_length=200, blank=True)
    trouble = models.CharField(max_length=200, blank=True)
    crew_aspect = models.CharField("Crew Aspect", max_length=200, blank=True)
    speed = models.PositiveSmallIntegerField(default=0)
    sailing = models.PositiveSmallIntegerField(default=0)
    crew_rating = models.PositiveSmallIntegerField("Crew Rating", default=0)
    slots = models.PositiveSmallIntegerField("cargo slots", default=0)
    rate = models.PositiveSmallIntegerField(default=SMALLEST_RATE)
    scale_counts = models.BooleanField("Scale counts", default=False)
    # Characters' ids, by post and by voter.
    officers = models.JSONField(default=dict)
    votes = models.JSONField(default=dict)

    @property
    def insiders(self) -> Audience:
        return EVERYONE if self.ours else GM_ONLY

    @property
    def skills(self) -> dict[str, int]:
        return {skill: getattr(self, skill) for skill in SHIP_SKILLS}

    def watchers(self, field: str) -> Audience:
        return self.insiders if field in self._INSIDE else super().watchers(field)

    def precedence(self) -> tuple[bool, int]:
        """Among the crew's ships. A prize has no officers, and may be the older row."""
        return not self.officers, self.pk

    def cargo(self) -> list["Lot"]:
        return sorted((lot for lot in self.lots.all() if not lot.removed), key=lambda lot: lot.pk)

    def vet(self) -> None:
        now = Ship.objects.get(pk=self.pk)
        if now.ours and not now.revealed:
            raise Refusal("The crew's own ship cannot be hidden.", "fate.ship")
        if (count := len(now.cargo())) > now.slots and not now.removed:
            lots, slots = counted(count, "lot"), counted(now.slots, "slot")
            raise Refusal(f"{now.name} has {slots}, too few for {lots}.", "plunder.cargo")


class Lot(Removable):
    """Cargo aboard a Fate ship, with the same fields as `ships.CargoLot`."""

    TOPIC = TOPIC

    vessel = models.ForeignKey(Ship, on_delete=models.CASCADE, related_name="lots")
    name = models.CharField(max_length=120)
    value = models.PositiveSmallIntegerField(default=0)
    stolen = models.BooleanField(default=False)

    @property
    def about(self) -> str:
        return self.vessel.uid

    def watchers(self, field: str) -> Audience:
        return self.vessel.insiders

    def vet(self) -> None:
        self.vessel.vet()


class Work(Removable):
    """A ship's Condition, or an upgrade on offer. In 7th Sea it belongs to no one ship."""

    TOPIC = TOPIC

    class Kind(models.TextChoices):
        CONDITION = "condition"
        UPGRADE = "upgrade"

    ship = models.ForeignKey(Ship, null=True, on_delete=models.CASCADE, related_name="works")
    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=120)
    # None is what Treasure cannot buy.
    price = models.PositiveSmallIntegerField(null=True)
    # A Condition that is marked, or an upgrade that is not yet fitted.
    outstanding = models.BooleanField(default=True)
    raises = models.CharField(max_length=12, blank=True)

    @property
    def about(self) -> str:
        return self.ship.uid if self.ship else self.uid

    def watchers(self, field: str) -> Audience:
        if self.ship is None:
            return EVERYONE
        return self.ship.insiders if self.kind == self.Kind.UPGRADE else self.ship.watchers("name")


class Deal(_Public):
    """One haggle over one lot. It keeps the name and value as they were."""

    class Stage(models.TextChoices):
        ROLLING = "rolling"
        SOLD = "sold"
        NO_BUYER = "no-buyer"
        AMBUSH = "ambush"
        SEIZED = "seized"
        ESCAPED = "escaped"
        VOID = "void"
        OFFERED = "offered"
        BOUGHT = "bought"
        DECLINED = "declined"

    visit = models.ForeignKey(Visit, on_delete=models.CASCADE, related_name="deals")
    trader = models.ForeignKey(Character, on_delete=models.CASCADE, related_name="+")
    selling = models.BooleanField()
    name = models.CharField(max_length=120)
    value = models.PositiveSmallIntegerField()
    stolen = models.BooleanField(default=False)
    # Ids, since a lot is a row of either game.
    lot = models.CharField(max_length=12, blank=True, db_index=True)
    roll = models.CharField(max_length=12)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.ROLLING)
    price = models.PositiveSmallIntegerField(null=True)

    @property
    def about(self) -> str:
        return self.visit.uid

    def news(self, field: str) -> set[tuple[str, Audience]]:
        # An ambush waits on the GM, beside the rolls that do.
        return {*super().news(field), ("rolls", GM_ONLY)}


class Division(_Public):
    entry = models.OneToOneField(LogEntry, on_delete=models.CASCADE, related_name="+")
    # The rulebook's `Reckoning`, as it was applied.
    reckoning = models.JSONField()
