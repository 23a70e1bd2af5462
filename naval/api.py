"""What naval battles add to the API of all fights, which has their commands and their view."""

from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.viewer import Viewer
from encounters.selectors.fights import FightCard, fight_card
from naval.battles import find_battle
from naval.inputs import (
    ArcQuery,
    DraftEdit,
    Mustering,
    NewShip,
    PlotQuery,
    Readiness,
    Settlement,
)
from naval.selectors.aftermath import AftermathCard, aftermath_card
from naval.selectors.plots import PlotCard, plot_card, plot_cards
from naval.services import fleet, plotting, settling
from plumbing.api import Created
from rulebook import naval as rules
from rulebook.naval.cards import FieldOfFire, Preview, Reach
from rulebook.refusal import Refusal


def add_ship_to_battle(viewer: Viewer, body: NewShip, fight_id: str) -> FightCard:
    """In the set-up or later. She is the last of the view's `ships`."""
    fleet.add_ship(viewer, fight_id, body)
    return fight_card(find_battle(viewer, fight_id))


def muster_for_battle(viewer: Viewer, body: Mustering, fight_id: str) -> FightCard:
    fleet.muster(viewer, fight_id, body)
    return fight_card(find_battle(viewer, fight_id))


def list_plots(viewer: Viewer, fight_id: str) -> list[PlotCard]:
    """Those of your side, while they are being made."""
    return plot_cards(find_battle(viewer, fight_id))


def edit_plot(viewer: Viewer, body: DraftEdit, fight_id: str) -> PlotCard:
    """Saves a draft, and takes back "ready"."""
    plotting.edit_draft(viewer, fight_id, body)
    if (card := plot_card(find_battle(viewer, fight_id), body.ship)) is None:
        raise Refusal("The draft was saved, and the battle has moved on since.")
    return card


def seal_plot(viewer: Viewer, body: Readiness, fight_id: str) -> FightCard:
    """Seals her draft. The command `plot` seals one that was never a draft."""
    plotting.seal_draft(viewer, fight_id, body)
    return fight_card(find_battle(viewer, fight_id))


def preview_plot(viewer: Viewer, query: PlotQuery, fight_id: str) -> Preview:
    fight = find_battle(viewer, fight_id)
    plot = rules.Plot(**query.model_dump(exclude={"ship"}))
    return rules.preview(fight.state, fight.seat, query.ship, plot)


def list_reachable_hexes(viewer: Viewer, query: PlotQuery, fight_id: str) -> list[Reach]:
    """Where she can end her move, if it begins with `orders`."""
    fight = find_battle(viewer, fight_id)
    return rules.reachable(fight.state, fight.seat, query.ship, query.orders)


def list_fields_of_fire(viewer: Viewer, query: ArcQuery, fight_id: str) -> list[FieldOfFire]:
    fight = find_battle(viewer, fight_id)
    if (query.q is None) != (query.r is None):
        raise Refusal("Give both q and r, or neither.")
    at = None if query.q is None or query.r is None else (query.q, query.r)
    return rules.fields_of_fire(fight.state, query.ship, at, query.heading)


def get_aftermath(viewer: Viewer, fight_id: str) -> AftermathCard:
    """What would go back to the ships."""
    return aftermath_card(find_battle(viewer, fight_id))


def settle_battle(viewer: Viewer, body: Settlement, fight_id: str) -> AftermathCard:
    """Once, when it is over. Undoing the log's `entry` takes it back."""
    settling.settle(viewer, fight_id, body)
    return get_aftermath(viewer, fight_id)


_in_a_battle = [
    path("ships/", resource(post=Created(add_ship_to_battle))),
    path("officers/", resource(post=muster_for_battle)),
    path("plots/", resource(get=list_plots, post=edit_plot)),
    path("ready/", resource(post=seal_plot)),
    path("preview/", resource(get=preview_plot)),
    path("reach/", resource(get=list_reachable_hexes)),
    path("arcs/", resource(get=list_fields_of_fire)),
    path("aftermath/", resource(get=get_aftermath, post=settle_battle)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/battles/<id:fight_id>/", include(_in_a_battle))]
