from builder.models import Draft
from builder.selectors.drafts import Bench
from campaign.steps import Waiting
from campaign.viewer import Viewer
from characters.makeup import bare_hero
from characters.selectors.characters import visible_heroes
from rulebook.creation import hero_from
from rulebook.heroes import language_warning


def party_language_warning(viewer: Viewer, newcomer: Bench | None = None) -> str:
    """A sheet with no language written on it yet is left out."""
    campaign = viewer.campaign
    party = [bare_hero(hero.sheet) for hero in visible_heroes(viewer)]
    if newcomer and not newcomer.on_sheet:
        party.append(hero_from(newcomer.build, campaign.catalogue, campaign.options))
    return language_warning([hero for hero in party if hero.languages], campaign.catalogue)


def for_the_gm(viewer: Viewer) -> list[Waiting]:
    submitted = Draft.within(viewer.campaign).filter(
        state=Draft.State.SUBMITTED, character__removed=False
    )
    waiting = [
        Waiting(text=f"{name} waits for approval", url=viewer.url("builder", uid) + "?step=finish")
        for uid, name in submitted.order_by("id").values_list("uid", "character__name")
    ]
    if warning := party_language_warning(viewer):
        waiting.append(Waiting(text=warning, url=viewer.url("rules") + "#creation.languages"))
    return waiting
