from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.viewer import Viewer
from plumbing.api import Created
from repartee.inputs import (
    Declining,
    Ending,
    LastWord,
    NewProposal,
    ReparteeRequest,
    Spending,
    Telling,
)
from repartee.selectors.befriending import Befriending, befriending
from repartee.selectors.outlook import Outlook, outlook
from repartee.selectors.proposals import ProposalCard, proposal_card, waiting_proposals
from repartee.selectors.results import Exchange, exchange_of, find_exchange, with_reputation_owed
from repartee.selectors.standing import StandingCard, standing_cards
from repartee.services import aftermath, attempts, etiquette, lasting, proposals, results


def get_repartee_outlook(viewer: Viewer, query: ReparteeRequest) -> Outlook:
    """The knacks, bars and odds of an attempt. A player gets nothing that rests on the NPC."""
    return outlook(viewer, query)


def roll_repartee(viewer: Viewer, body: ReparteeRequest) -> Exchange:
    """The GM rolls an action. Its result applies when the roll settles."""
    return exchange_of(viewer, attempts.attempt(viewer, body))


def get_repartee_result(viewer: Viewer, roll_id: str) -> Exchange:
    return find_exchange(viewer, roll_id)


def give_last_word(viewer: Viewer, body: LastWord, roll_id: str) -> Exchange:
    """Applies, changes or discards a result that was rolled with `review`."""
    return find_exchange(viewer, results.give_last_word(viewer, roll_id, body).uid)


def spend_drama_die_on_etiquette(viewer: Viewer, body: Spending, roll_id: str) -> Exchange:
    """Adds to the Etiquette roll that followed a failure, while that is `waiting`."""
    return find_exchange(viewer, etiquette.spend_drama_die(viewer, roll_id, body).uid)


def accept_etiquette(viewer: Viewer, roll_id: str) -> Exchange:
    return find_exchange(viewer, etiquette.accept(viewer, roll_id).uid)


def tell_earned_secret(viewer: Viewer, body: Telling, roll_id: str) -> Exchange:
    return find_exchange(viewer, aftermath.tell(viewer, roll_id, body).uid)


def list_reputation_owed(viewer: Viewer) -> list[Exchange]:
    """Public Taunts whose change to the Hero's Reputation is held back."""
    return [exchange_of(viewer, roll.entry) for roll in with_reputation_owed(viewer)]


def pay_reputation(viewer: Viewer, roll_id: str) -> Exchange:
    return find_exchange(viewer, results.pay_reputation(viewer, roll_id).uid)


def take_back_repartee(viewer: Viewer, roll_id: str) -> None:
    """Undoes the roll, its Drama Dice, its result and the secrets that it told."""
    aftermath.take_back(viewer, roll_id)


def list_proposals(viewer: Viewer) -> list[ProposalCard]:
    """Those that wait for the GM."""
    return [proposal_card(viewer, each) for each in waiting_proposals(viewer)]


def propose_repartee(viewer: Viewer, body: NewProposal) -> ProposalCard:
    return proposal_card(viewer, proposals.propose(viewer, body))


def decline_proposal(viewer: Viewer, body: Declining, proposal_id: str) -> None:
    """The GM declines it, or its player withdraws it."""
    proposals.decline(viewer, proposal_id, body)


def list_standing(viewer: Viewer, character_id: str) -> list[StandingCard]:
    """What lasts between this person and others. A player gets their own Heroes' only."""
    return standing_cards(viewer, character_id)


def end_lasting(viewer: Viewer, body: Ending, character_id: str) -> None:
    """Ends something that lasts on this NPC before the clock does."""
    lasting.end_mark(viewer, character_id, body)


def get_befriending(viewer: Viewer, character_id: str) -> Befriending:
    return befriending(viewer, character_id)


def put_befriending_aside(viewer: Viewer, character_id: str) -> None:
    """Stops the prompt. The rolls can still be made."""
    lasting.put_offer_aside(viewer, character_id)


_in_a_campaign = [
    path("repartee/", resource(post=Created(roll_repartee))),
    path("repartee/outlook/", resource(get=get_repartee_outlook)),
    path("repartee/reputation/", resource(get=list_reputation_owed)),
    path("repartee/proposals/", resource(get=list_proposals, post=Created(propose_repartee))),
    path("repartee/proposals/<id:proposal_id>/decline/", resource(post=decline_proposal)),
    path("rolls/<id:roll_id>/repartee/", resource(get=get_repartee_result)),
    path("rolls/<id:roll_id>/repartee/word/", resource(post=give_last_word)),
    path("rolls/<id:roll_id>/repartee/drama-die/", resource(post=spend_drama_die_on_etiquette)),
    path("rolls/<id:roll_id>/repartee/accept/", resource(post=accept_etiquette)),
    path("rolls/<id:roll_id>/repartee/tell/", resource(post=tell_earned_secret)),
    path("rolls/<id:roll_id>/repartee/reputation/", resource(post=pay_reputation)),
    path("rolls/<id:roll_id>/repartee/undo/", resource(post=take_back_repartee)),
    path("characters/<id:character_id>/standing/", resource(get=list_standing)),
    path("characters/<id:character_id>/standing/end/", resource(post=end_lasting)),
    path("characters/<id:character_id>/befriending/", resource(get=get_befriending)),
    path("characters/<id:character_id>/befriending/done/", resource(post=put_befriending_aside)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
