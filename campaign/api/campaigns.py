from typing import cast

from django.http import Http404, HttpResponse
from rest_framework.request import Request

from accounts.models import User
from campaign import steps
from campaign.access import request_key
from campaign.inputs import (
    CampaignEdit,
    Chat,
    ClockMove,
    LinkReveal,
    NewCampaign,
    OptionsEdit,
    RuleQuery,
)
from campaign.live.streams import admission
from campaign.selectors import campaigns as selectors
from campaign.selectors.campaigns import CampaignCard, RuleCard
from campaign.selectors.log import EntryCard, entry_card
from campaign.services import campaigns as services
from campaign.services import chat, revealing, undo
from campaign.viewer import Viewer, viewer_for
from rulebook.options import Options


def list_campaigns(request: Request) -> list[CampaignCard]:
    return selectors.campaigns_of(cast(User, request.user))


def create_campaign(request: Request, body: NewCampaign) -> CampaignCard:
    """You become its GM."""
    user = cast(User, request.user)
    campaign = services.create_campaign(user, body, request_key(request))
    return selectors.campaign_card(viewer_for(user, campaign.uid))


def get_campaign(viewer: Viewer) -> CampaignCard:
    return selectors.campaign_card(viewer)


def edit_campaign(viewer: Viewer, body: CampaignEdit) -> CampaignCard:
    services.edit_campaign(viewer, body)
    return selectors.campaign_card(viewer)


def get_options(viewer: Viewer) -> Options:
    return viewer.campaign.options


def edit_options(viewer: Viewer, body: OptionsEdit) -> Options:
    services.edit_options(viewer, body)
    return viewer.campaign.options


def list_rules(viewer: Viewer, query: RuleQuery) -> list[RuleCard]:
    """The rules reference, with this campaign's settings."""
    return selectors.rule_cards(viewer, query.search)


def advance_clock(viewer: Viewer, body: ClockMove) -> EntryCard:
    return entry_card(viewer, services.advance_clock(viewer, body))


def send_chat(viewer: Viewer, body: Chat) -> EntryCard:
    return entry_card(viewer, chat.send_chat(viewer, body))


def undo_entry(viewer: Viewer, entry_id: str) -> EntryCard:
    """Reverses the whole action, or names the later ones that depend on it."""
    return entry_card(viewer, undo.undo(viewer, entry_id))


def reveal_links(viewer: Viewer, body: LinkReveal) -> None:
    """Reveals what a card's `hidden_links` names, to the readers of its text."""
    revealing.reveal_links(viewer, body)


def list_waiting(viewer: Viewer) -> list[steps.Waiting]:
    """What waits on you. For a GM, that includes Heroes and advances to approve."""
    return steps.gather(steps.waiting_on + (steps.for_the_gm if viewer.is_gm else []), viewer)


def listen(viewer: Viewer) -> HttpResponse:
    """Server-sent events.

    `changed` names topics to fetch again, with `*` for all of them. `seat` says that your role or
    membership changed, and ends the stream. `ping` comes every 15 seconds. Nothing is replayed, so
    fetch everything after connecting. Too many open streams answer 429, with `Retry-After`.
    """
    if viewer.is_borrowed:
        raise Http404
    return HttpResponse(headers=admission(viewer))
