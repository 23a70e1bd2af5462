"""The four Heroes of Port Sorrel, and its sixty other inhabitants."""

from dataclasses import dataclass
from importlib.resources import files

from campaign.viewer import Viewer
from characters.inputs import BackgroundEdit, KnackEdit, NewCharacter, SheetEdit
from characters.selectors.characters import visible_characters
from characters.services.characters import add_character
from characters.services.sheets import edit_sheet, set_background, set_knack
from intrigue.inputs import CastChoices, CastSource
from intrigue.services.importing import import_cast, preview_cast
from rulebook.traits import TRAITS


@dataclass(frozen=True)
class DemoHero:
    name: str
    role: str
    traits: tuple[int, ...]
    knacks: dict[str, int]
    backgrounds: dict[str, int]
    money: int


HEROES = (
    DemoHero(
        "Beatriz Salcedo",
        "Duelist with a borrowed name",
        (2, 4, 2, 2, 3),
        {
            "Attack (Fencing)": 3,
            "Parry (Fencing)": 3,
            "Footwork": 3,
            "Socializing": 2,
            "Dancing": 1,
        },
        {"Rivalry": 2, "True Identity": 1},
        42,
    ),
    DemoHero(
        "Corin Ashgrove",
        "Pilot without a ship",
        (2, 3, 3, 3, 2),
        {"Pilot": 3, "Balance": 2, "Rigging": 2, "Gambling": 2, "Attack (Knife)": 2, "Weather": 1},
        {"Debt": 2},
        9,
    ),
    DemoHero(
        "Liesl Brandt",
        "Surgeon of a disbanded regiment",
        (4, 2, 3, 3, 1),
        {"First Aid": 3, "Surgery": 2, "Attack (Heavy Weapon)": 3, "Interrogation": 2, "Ride": 1},
        {"Vow": 3},
        60,
    ),
    DemoHero(
        "Émile Roquefeuil",
        "Courtier in disgrace",
        (1, 2, 4, 2, 4),
        {
            "Etiquette": 3,
            "Socializing": 3,
            "Gossip": 2,
            "Sincerity": 2,
            "Seduction": 2,
            "Fashion": 2,
        },
        {"Lost Love": 2, "Hunted": 1},
        310,
    ),
)


def add_hero(player: Viewer, hero: DemoHero) -> str:
    hero_id = add_character(player, NewCharacter(name=hero.name, role=hero.role)).uid
    fields: dict[str, int] = dict(zip(TRAITS, hero.traits, strict=True), money=hero.money)
    edit_sheet(player, hero_id, SheetEdit.model_validate(fields))
    for name, rank in hero.knacks.items():
        set_knack(player, hero_id, KnackEdit(name=name, rank=rank))
    for name, rank in hero.backgrounds.items():
        set_background(player, hero_id, BackgroundEdit(name=name, rank=rank))
    return hero_id


def add_cast(gm: Viewer) -> dict[str, str]:
    """Everyone's id, by name."""
    source = CastSource(file=files(__package__).joinpath("cast.csv").read_bytes())
    import_cast(gm, preview_cast(gm, source).uid, CastChoices())
    return dict(visible_characters(gm).values_list("name", "uid"))
