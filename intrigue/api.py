from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.selectors.log import EntryCard, entry_card
from campaign.viewer import Viewer
from characters.selectors.characters import CharacterCard, character_card
from intrigue import inputs
from intrigue.selectors.cast import CastMember, cast_members
from intrigue.selectors.previews import PreviewCard, find_preview, preview_card
from intrigue.selectors.ties import TieCard, tie_card, tie_cards
from intrigue.services import cast, importing, ties
from plumbing.api import Created


def list_cast(viewer: Viewer, query: inputs.CastQuery) -> list[CastMember]:
    return cast_members(viewer, query)


def add_npc(viewer: Viewer, body: inputs.NewNpc) -> CharacterCard:
    return character_card(viewer, cast.add_npc(viewer, body))


def set_circles(viewer: Viewer, body: inputs.CirclesEdit, character_id: str) -> None:
    cast.set_circles(viewer, character_id, body)


def preview_cast_list(viewer: Viewer, body: inputs.CastSource) -> PreviewCard:
    """Reads a list, and changes nothing in the cast."""
    return preview_card(viewer, importing.preview_cast(viewer, body))


def get_cast_list(viewer: Viewer, preview_id: str) -> PreviewCard:
    return preview_card(viewer, find_preview(viewer, preview_id))


def import_cast_list(viewer: Viewer, body: inputs.CastChoices, preview_id: str) -> EntryCard:
    return entry_card(viewer, importing.import_cast(viewer, preview_id, body))


def list_ties(viewer: Viewer, query: inputs.TieQuery) -> list[TieCard]:
    return tie_cards(viewer, query.character)


def edit_tie(viewer: Viewer, body: inputs.TieEdit, source_id: str, target_id: str) -> TieCard:
    """Makes the tie if there is none."""
    return tie_card(viewer, ties.edit_tie(viewer, source_id, target_id, body))


_in_a_campaign = [
    path("cast/", resource(get=list_cast, post=Created(add_npc))),
    path("cast/<id:character_id>/circles/", resource(put=set_circles)),
    path("cast-lists/", resource(post=Created(preview_cast_list))),
    path("cast-lists/<id:preview_id>/", resource(get=get_cast_list)),
    path("cast-lists/<id:preview_id>/import/", resource(post=import_cast_list)),
    path("ties/", resource(get=list_ties)),
    path("ties/<id:source_id>/<id:target_id>/", resource(patch=edit_tie)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
