from django.urls import URLPattern, URLResolver, include, path

from advancement import inputs
from advancement.selectors.offers import AdvancesCard, advances_card
from advancement.selectors.requests import QueuedCard, RequestCard, queue, request_card
from advancement.selectors.sorcery import SorceryCard, sorcery_card
from advancement.services import purchases, requests, sorcery
from campaign.access import campaign_resource as resource
from campaign.selectors.log import EntryCard, entry_card
from campaign.viewer import Viewer
from plumbing.api import Created
from plumbing.confirmation import Confirmation


def get_advances(viewer: Viewer, query: inputs.AdvanceQuery, character_id: str) -> AdvancesCard:
    """A Hero's XP, what it could buy, and what has been asked for."""
    return advances_card(viewer, character_id, query)


def ask_for_advance(viewer: Viewer, body: inputs.NewAdvance, character_id: str) -> RequestCard:
    """It is bought at once if a GM asks, or if the campaign needs no approval."""
    return request_card(requests.ask(viewer, character_id, body))


def list_waiting_advances(viewer: Viewer) -> list[QueuedCard]:
    return queue(viewer)


def approve_advance(viewer: Viewer, body: Confirmation, advance_id: str) -> RequestCard:
    """Its price and legality are checked again."""
    return request_card(requests.approve(viewer, advance_id, body))


def decline_advance(viewer: Viewer, body: inputs.Note, advance_id: str) -> RequestCard:
    return request_card(requests.decline(viewer, advance_id, body))


def withdraw_advance(viewer: Viewer, advance_id: str) -> RequestCard:
    return request_card(requests.withdraw(viewer, advance_id))


def refund_advance(viewer: Viewer, body: inputs.Note, advance_id: str) -> RequestCard:
    """Takes it off the sheet, and gives back what was paid."""
    return request_card(purchases.refund(viewer, advance_id, body))


def get_sorcery(viewer: Viewer, character_id: str) -> SorceryCard:
    return sorcery_card(viewer, character_id)


def use_sorcery(viewer: Viewer, body: inputs.SorceryUse, character_id: str) -> EntryCard:
    """Free while the Day's uses last, and then for a Drama Die."""
    return entry_card(viewer, sorcery.use_sorcery(viewer, character_id, body))


_of_a_character = [
    path("advances/", resource(get=get_advances, post=Created(ask_for_advance))),
    path("sorcery/", resource(get=get_sorcery)),
    path("sorcery/uses/", resource(post=Created(use_sorcery))),
]

_of_a_request = [
    path("approve/", resource(post=approve_advance)),
    path("decline/", resource(post=decline_advance)),
    path("withdraw/", resource(post=withdraw_advance)),
    path("refund/", resource(post=refund_advance)),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("characters/<id:character_id>/", include(_of_a_character)),
    path("advances/", resource(get=list_waiting_advances)),
    path("advances/<id:advance_id>/", include(_of_a_request)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
