"""What a character is made of, and what follows from it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from rulebook.fate.sides import Bonus
from rulebook.names import fold
from rulebook.refusal import Refusal

AspectSlot = Literal["high_concept", "trouble", "conviction", "background", "vice"]
ASPECTS: dict[AspectSlot, str] = {
    "high_concept": "High Concept",
    "trouble": "Trouble",
    "conviction": "Conviction",
    "background": "Background",
    "vice": "Vice",
}
SKILLS = (
    *("Commander", "Craftsman", "Doctor", "Explorer", "Investigator", "Magician"),
    *("Merchant", "Performer", "Sailor", "Scholar", "Scoundrel", "Soldier"),
)
INFLUENCE = "Influence"
REFRESH = 3
FREE_STUNTS = 3
MAGICIAN_COST = 2
COMPEL_POINTS = 1
RIFLE_BOXES = 3
RIFLE_SKILL = "Soldier"
RifleUse = Literal["aim", "pick", "maim"]
RIFLE_USES: dict[RifleUse, Bonus] = {
    "aim": Bonus(label="Long rifle: a careful shot", amount=2, rule="fate.extras"),
    "pick": Bonus(label="Long rifle: one target out of a group", amount=0, rule="fate.extras"),
    "maim": Bonus(label="Long rifle: a Condition, not stress", amount=0, rule="fate.extras"),
}


class Stunt(BaseModel, frozen=True):
    name: str
    text: str = ""
    # Blank, for a bonus that can go with any Skill.
    skill: str = ""
    bonus: int = 0

    def helps(self, skill: str) -> bool:
        return bool(self.bonus) and self.skill in ("", skill)


class Build(BaseModel, frozen=True, from_attributes=True):
    high_concept: str = ""
    trouble: str = ""
    conviction: str = ""
    background: str = ""
    vice: str = ""
    # Under `INFLUENCE` are the points invested in a Patron.
    skills: dict[str, int] = {}
    default_rating: int = 0
    stunts: tuple[Stunt, ...] = ()
    languages: str = ""
    patron: str = ""
    long_rifle: bool = False
    magic_item: str = ""
    second_magic_item: str = ""
    assets: int = 0
    magician: bool = False
    magical_concept: bool = False
    major_milestones: int = 0

    @property
    def magic_items(self) -> list[str]:
        return [item for item in (self.magic_item, self.second_magic_item) if item]

    @property
    def refresh_spent(self) -> int:
        extras = bool(self.patron) + self.long_rifle + len(self.magic_items) + self.assets
        return extras + MAGICIAN_COST * self.magician + max(0, len(self.stunts) - FREE_STUNTS)

    @property
    def refresh(self) -> int:
        return REFRESH + self.major_milestones - self.refresh_spent

    @property
    def spoken(self) -> list[str]:
        return list(dict.fromkeys(filter(None, map(str.strip, self.languages.split(",")))))

    @property
    def language_limit(self) -> int:
        return 1 + self.rating("Explorer") + self.rating("Scholar")

    @property
    def is_literate(self) -> bool:
        return self.rating("Scholar") >= 1

    def rating(self, skill: str) -> int:
        if skill == INFLUENCE:
            return 1 + self.skills.get(skill, 0)
        return self.skills.get(skill, self.default_rating)

    def uses(self, skill: str) -> bool:
        return bool(self.skills.get(skill)) or any(each.skill == skill for each in self.stunts)

    def stunt_bonuses(self, names: Iterable[str], skill: str) -> list[Bonus]:
        bonuses = {}
        for name in names:
            stunt = next((each for each in self.stunts if fold(each.name) == fold(name)), None)
            if stunt is None or not stunt.helps(skill):
                raise Refusal(f"No Stunt called “{name}” gives a bonus to {skill}.", "fate.skills")
            bonuses[stunt.name] = Bonus(label=stunt.name, amount=stunt.bonus, rule="fate.skills")
        return list(bonuses.values())

    def with_stunt(self, stunt: Stunt | None, replacing: str) -> tuple[Stunt, ...]:
        gone = {fold(replacing), fold(stunt.name) if stunt else ""}
        kept = tuple(each for each in self.stunts if fold(each.name) not in gone)
        return (*kept, stunt) if stunt else kept


def skill_named(name: str, known: Iterable[str]) -> str:
    for skill in known:
        if fold(skill) == fold(name):
            return skill
    raise Refusal(f"There is no Skill called “{name}”. The GM can add one.", "fate.skills")


def top_up(points: int, refresh: int) -> int:
    return max(0, refresh - points)


def gm_points_for(party: int) -> int:
    return party


def rifle_uses(build: Build, skill: str, deed: str) -> list[RifleUse]:
    if not build.long_rifle or skill != RIFLE_SKILL or deed not in ("attack", "advantage"):
        return []
    return [use for use in RIFLE_USES if use != "maim" or deed == "attack"]


def rifle_bonuses(
    build: Build, uses: set[RifleUse], marked: int, skill: str, deed: str
) -> list[Bonus]:
    if uses and not build.long_rifle:
        problem = "That needs a Qathayan Long Rifle."
    elif uses.difference(rifle_uses(build, skill, deed)):
        problem = (
            f"The long rifle helps {RIFLE_SKILL} to attack or to create an advantage, "
            "and only an attack can force a Condition."
        )
    elif marked + len(uses) > RIFLE_BOXES:
        problem = f"The long rifle has {RIFLE_BOXES - marked} of its boxes left until downtime."
    else:
        return [bonus for use, bonus in RIFLE_USES.items() if use in uses]
    raise Refusal(problem, "fate.extras")
