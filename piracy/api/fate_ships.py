from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.games import Routes
from campaign.inputs import Reveal
from campaign.services.revealing import reveal
from campaign.viewer import Viewer
from fate.selectors.rolls import FateRollCard, roll_card
from piracy import inputs
from piracy.commanding import ShipActionOdds, action_odds
from piracy.selectors.hits import ShipHitCard, hit_card, visible_hits
from piracy.selectors.ships import FateShipCard, FateShipSummary, find_ship, fleet, ship_card
from piracy.services import cargo, hits, officers, ships
from plumbing.api import Created


def list_fate_ships(viewer: Viewer) -> list[FateShipSummary]:
    return fleet(viewer)


def launch_fate_ship(viewer: Viewer, body: inputs.NewFateShip) -> FateShipCard:
    return ship_card(viewer, ships.launch(viewer, body))


def get_fate_ship(viewer: Viewer, fate_ship_id: str) -> FateShipCard:
    return ship_card(viewer, find_ship(viewer, fate_ship_id))


def edit_fate_ship(viewer: Viewer, body: inputs.FateShipEdit, fate_ship_id: str) -> FateShipCard:
    """Players may change the name and Aspects of the crew's ships."""
    return ship_card(viewer, ships.edit_ship(viewer, fate_ship_id, body))


def reveal_fate_ship(viewer: Viewer, body: Reveal, fate_ship_id: str) -> FateShipCard:
    return ship_card(viewer, reveal(viewer, find_ship(viewer, fate_ship_id), body))


def remove_fate_ship(viewer: Viewer, fate_ship_id: str) -> None:
    ships.remove_ship(viewer, fate_ship_id)


def load_fate_ship(viewer: Viewer, body: inputs.Cargo, fate_ship_id: str) -> FateShipCard:
    return ship_card(viewer, cargo.load(viewer, fate_ship_id, body))


def post_officer(viewer: Viewer, body: inputs.Posting, fate_ship_id: str) -> FateShipCard:
    return ship_card(viewer, officers.appoint(viewer, fate_ship_id, body))


def vote_for_captain(viewer: Viewer, body: inputs.Vote, fate_ship_id: str) -> FateShipCard:
    return ship_card(viewer, officers.vote(viewer, fate_ship_id, body))


def withdraw_votes(viewer: Viewer, fate_ship_id: str) -> FateShipCard:
    """A player takes back their own. From the GM, it calls the election off."""
    return ship_card(viewer, officers.withdraw_votes(viewer, fate_ship_id))


def list_waiting_ship_hits(viewer: Viewer) -> list[ShipHitCard]:
    """Only the GM has any."""
    return [hit_card(hit) for hit in visible_hits(viewer).filter(waiting=True)]


def take_ship_hit(viewer: Viewer, body: inputs.Damage, ship_hit_id: str) -> FateShipCard:
    return ship_card(viewer, hits.take_hit(viewer, ship_hit_id, body).ship)


def get_ship_action_odds(
    viewer: Viewer, query: inputs.ShipAction, fate_ship_id: str
) -> ShipActionOdds:
    return action_odds(viewer, fate_ship_id, query)


def take_ship_action(viewer: Viewer, body: inputs.ShipAction, fate_ship_id: str) -> FateRollCard:
    """Rolled by whoever holds the duty's post. Invoke on it and accept it as on any Fate roll."""
    return roll_card(viewer, officers.act(viewer, fate_ship_id, body))


_of_a_ship = [
    path("", resource(get=get_fate_ship, patch=edit_fate_ship, delete=remove_fate_ship)),
    path("reveal/", resource(post=reveal_fate_ship)),
    path("cargo/", resource(post=Created(load_fate_ship))),
    path("officers/", resource(post=post_officer)),
    path("votes/", resource(post=vote_for_captain)),
    path("votes/withdraw/", resource(post=withdraw_votes)),
    path("actions/", resource(post=Created(take_ship_action))),
    path("actions/odds/", resource(get=get_ship_action_odds)),
]
routes: Routes = [
    path("fate/ships/", resource(get=list_fate_ships, post=Created(launch_fate_ship))),
    path("fate/ships/<id:fate_ship_id>/", include(_of_a_ship)),
    path("fate/ship-hits/", resource(get=list_waiting_ship_hits)),
    path("fate/ship-hits/<id:ship_hit_id>/take/", resource(post=take_ship_hit)),
]
