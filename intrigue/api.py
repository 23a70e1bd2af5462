from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.inputs import Reveal
from campaign.selectors.log import EntryCard, entry_card
from campaign.selectors.previews import find_preview
from campaign.services.revealing import reveal
from campaign.viewer import Viewer
from characters.selectors.characters import CharacterCard, character_card, find_character
from intrigue import inputs
from intrigue.models import CastPreview
from intrigue.selectors.cast import CastMember, cast_members
from intrigue.selectors.people import PersonCard, person_card
from intrigue.selectors.previews import PreviewCard, preview_card
from intrigue.selectors.secrets import SecretCard, find_secret, secret_card, secret_cards
from intrigue.selectors.ties import TieCard, find_tie, tie_card, tie_cards
from intrigue.services import cast, importing, merging, people, ties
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
    return preview_card(viewer, find_preview(viewer, CastPreview, preview_id))


def plan_cast_list(viewer: Viewer, body: inputs.CastChoices, preview_id: str) -> PreviewCard:
    """Keeps these choices for the import, and shows what it would then do."""
    return preview_card(viewer, importing.choose(viewer, preview_id, body))


def import_cast_list(viewer: Viewer, body: inputs.CastChoices, preview_id: str) -> EntryCard:
    return entry_card(viewer, importing.import_cast(viewer, preview_id, body))


def list_ties(viewer: Viewer, query: inputs.TieQuery) -> list[TieCard]:
    return tie_cards(viewer, query.character)


def edit_tie(viewer: Viewer, body: inputs.TieEdit, source_id: str, target_id: str) -> TieCard:
    """Makes the tie if there is none."""
    return tie_card(viewer, ties.edit_tie(viewer, source_id, target_id, body))


def get_person(viewer: Viewer, character_id: str) -> PersonCard:
    """All that you know of them."""
    return person_card(viewer, character_id)


def edit_profile(viewer: Viewer, body: inputs.ProfileEdit, character_id: str) -> PersonCard:
    people.edit_profile(viewer, character_id, body)
    return person_card(viewer, character_id)


def write_note(viewer: Viewer, body: inputs.NoteEdit, character_id: str) -> PersonCard:
    people.write_note(viewer, character_id, body)
    return person_card(viewer, character_id)


def merge_people(viewer: Viewer, body: inputs.Merge, character_id: str) -> PersonCard:
    return person_card(viewer, merging.merge(viewer, character_id, body).uid)


def reveal_person(viewer: Viewer, body: Reveal, character_id: str) -> PersonCard:
    return person_card(viewer, reveal(viewer, find_character(viewer, character_id), body).uid)


def list_secrets(viewer: Viewer) -> list[SecretCard]:
    return secret_cards(viewer)


def add_secret(viewer: Viewer, body: inputs.NewSecret, character_id: str) -> SecretCard:
    return secret_card(viewer, people.add_secret(viewer, character_id, body))


def edit_secret(viewer: Viewer, body: inputs.SecretEdit, secret_id: str) -> SecretCard:
    return secret_card(viewer, people.edit_secret(viewer, secret_id, body))


def remove_secret(viewer: Viewer, secret_id: str) -> None:
    people.remove_secret(viewer, secret_id)


def reveal_secret(viewer: Viewer, body: Reveal, secret_id: str) -> SecretCard:
    """Whoever learns it learns of its holder."""
    return secret_card(viewer, reveal(viewer, find_secret(viewer, secret_id), body))


def reveal_tie(viewer: Viewer, body: inputs.TieReveal, source_id: str, target_id: str) -> TieCard:
    """Whoever learns of it learns of both its people."""
    column = "ratings_audience" if body.ratings else "audience"
    return tie_card(viewer, reveal(viewer, find_tie(viewer, source_id, target_id), body, column))


_in_a_campaign = [
    path("cast/<id:character_id>/", resource(get=get_person)),
    path("cast/<id:character_id>/profile/", resource(patch=edit_profile)),
    path("cast/<id:character_id>/notes/", resource(put=write_note)),
    path("cast/<id:character_id>/merge/", resource(post=merge_people)),
    path("cast/<id:character_id>/reveal/", resource(post=reveal_person)),
    path("cast/<id:character_id>/secrets/", resource(post=Created(add_secret))),
    path("secrets/", resource(get=list_secrets)),
    path("secrets/<id:secret_id>/", resource(patch=edit_secret, delete=remove_secret)),
    path("secrets/<id:secret_id>/reveal/", resource(post=reveal_secret)),
    path("ties/<id:source_id>/<id:target_id>/reveal/", resource(post=reveal_tie)),
    path("cast/", resource(get=list_cast, post=Created(add_npc))),
    path("cast/<id:character_id>/circles/", resource(put=set_circles)),
    path("cast-lists/", resource(post=Created(preview_cast_list))),
    path("cast-lists/<id:preview_id>/", resource(get=get_cast_list)),
    path("cast-lists/<id:preview_id>/plan/", resource(post=plan_cast_list)),
    path("cast-lists/<id:preview_id>/import/", resource(post=import_cast_list)),
    path("ties/", resource(get=list_ties)),
    path("ties/<id:source_id>/<id:target_id>/", resource(patch=edit_tie)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
