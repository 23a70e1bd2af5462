from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from builder import inputs
from builder.selectors.drafts import (
    ArcanaMenuCard,
    DraftCard,
    arcana_menu_card,
    draft_card,
    find_bench,
)
from builder.selectors.files import hero_file
from builder.selectors.menu import Section
from builder.selectors.steps import sections
from builder.services import approving, building, importing, npcs
from campaign.access import campaign_resource as resource
from campaign.viewer import Viewer
from characters.selectors.full_sheet import SheetCard, sheet_card
from plumbing.api import Created
from rulebook.creation import Archetype
from rulebook.creation.generator import all_archetypes


def get_draft(viewer: Viewer, character_id: str) -> DraftCard:
    """The pools, problems and hints. With `on_sheet`, choices change the sheet itself."""
    return draft_card(find_bench(viewer, character_id))


def start_hero(viewer: Viewer, body: inputs.NewDraft) -> DraftCard:
    return get_draft(viewer, building.start_hero(viewer, body).uid)


def list_choices(viewer: Viewer, query: inputs.StepQuery, character_id: str) -> list[Section]:
    """What one step offers, with the price of each choice."""
    return sections(find_bench(viewer, character_id), query)


def choose(viewer: Viewer, body: inputs.NewChoice, character_id: str) -> DraftCard:
    building.choose(viewer, character_id, body)
    return get_draft(viewer, character_id)


def list_archetypes(viewer: Viewer) -> list[Archetype]:
    return all_archetypes()


def take_archetype(viewer: Viewer, body: inputs.ArchetypeChoice, character_id: str) -> DraftCard:
    """Replaces every choice but the nation with a legal Hero's."""
    building.take_archetype(viewer, character_id, body)
    return get_draft(viewer, character_id)


def submit_draft(viewer: Viewer, body: inputs.Submission, character_id: str) -> DraftCard:
    approving.submit(viewer, character_id, body)
    return get_draft(viewer, character_id)


def return_draft(viewer: Viewer, body: inputs.Return, character_id: str) -> DraftCard:
    approving.send_back(viewer, character_id, body)
    return get_draft(viewer, character_id)


def waive_problem(viewer: Viewer, body: inputs.Waiver, character_id: str) -> DraftCard:
    approving.waive(viewer, character_id, body)
    return get_draft(viewer, character_id)


def get_arcana_menu(viewer: Viewer, character_id: str) -> ArcanaMenuCard:
    return arcana_menu_card(find_bench(viewer, character_id))


def approve_draft(viewer: Viewer, body: inputs.Approval, character_id: str) -> SheetCard:
    approving.approve(viewer, character_id, body)
    return sheet_card(viewer, character_id)


def export_hero(viewer: Viewer, character_id: str) -> HttpResponse:
    return hero_file(find_bench(viewer, character_id))


def import_hero(viewer: Viewer, body: inputs.HeroUpload) -> DraftCard:
    return get_draft(viewer, importing.import_hero(viewer, body).uid)


def add_quick_npc(viewer: Viewer, body: inputs.QuickNpc) -> SheetCard:
    return sheet_card(viewer, npcs.add_quick_npc(viewer, body).uid)


def give_quick_stats(viewer: Viewer, body: inputs.QuickStats, character_id: str) -> SheetCard:
    """Replaces an NPC's ranks with generated ones."""
    return sheet_card(viewer, npcs.give_quick_stats(viewer, character_id, body).uid)


_of_a_character = [
    path("", resource(get=get_draft)),
    path("choices/", resource(get=list_choices, post=choose)),
    path("archetype/", resource(post=take_archetype)),
    path("submit/", resource(post=submit_draft)),
    path("return/", resource(post=return_draft)),
    path("waivers/", resource(post=waive_problem)),
    path("approve/", resource(get=get_arcana_menu, post=approve_draft)),
    path("quick-stats/", resource(post=give_quick_stats)),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("archetypes/", resource(get=list_archetypes)),
    path("drafts/", resource(post=Created(start_hero))),
    path("drafts/<id:character_id>/", include(_of_a_character)),
    path("hero-files/", resource(post=Created(import_hero))),
    path("hero-files/<id:character_id>/", resource(get=export_hero), name="api-hero-file"),
    path("quick-npcs/", resource(post=Created(add_quick_npc))),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
