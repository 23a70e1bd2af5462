from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from campaign.inputs import Reveal
from campaign.selectors.log import EntryCard, entry_card
from campaign.services.revealing import reveal
from campaign.viewer import Viewer
from plumbing.api import Created
from ships import inputs
from ships.selectors import papers, plans
from ships.selectors.cards import ShipCard, fleet, ship_card
from ships.selectors.quirks import QuirkCard, quirk_card, quirk_cards
from ships.selectors.ships import find_ship, find_to_refit
from ships.services import company, hold, keeping, quirks, yard


def list_ships(viewer: Viewer) -> list[ShipCard]:
    return fleet(viewer)


def build_ship(viewer: Viewer, body: inputs.NewShip) -> ShipCard:
    """A class alone gives its stock ship. A refusal names every problem."""
    return ship_card(viewer, yard.build(viewer, body))


def list_ship_classes(viewer: Viewer) -> list[plans.ClassCard]:
    return plans.class_cards(viewer)


def survey_ship(viewer: Viewer, query: inputs.Plan) -> plans.Survey:
    """A plan's derived numbers and problems. Nothing is built."""
    return plans.survey(viewer, plans.design_for(viewer, query))


def import_ship(viewer: Viewer, body: inputs.ShipUpload) -> ShipCard:
    return ship_card(viewer, yard.import_ship(viewer, body))


def get_ship(viewer: Viewer, ship_id: str) -> ShipCard:
    return ship_card(viewer, find_ship(viewer, ship_id))


def edit_ship(viewer: Viewer, body: inputs.ShipEdit, ship_id: str) -> ShipCard:
    return ship_card(viewer, keeping.edit_ship(viewer, ship_id, body))


def reveal_ship(viewer: Viewer, body: Reveal, ship_id: str) -> ShipCard:
    return ship_card(viewer, reveal(viewer, find_ship(viewer, ship_id), body))


def remove_ship(viewer: Viewer, ship_id: str) -> None:
    keeping.remove_ship(viewer, ship_id)


def survey_refit(viewer: Viewer, query: inputs.Plan, ship_id: str) -> plans.Survey:
    old = find_to_refit(viewer, ship_id).ship()
    return plans.survey(viewer, plans.design_for(viewer, query, old), old)


def refit_ship(viewer: Viewer, body: inputs.Refit, ship_id: str) -> ShipCard:
    """She keeps her damage, cargo and officers."""
    return ship_card(viewer, yard.refit(viewer, ship_id, body))


def export_ship(viewer: Viewer, ship_id: str) -> HttpResponse:
    return papers.ship_file(viewer, ship_id)


def list_ship_history(viewer: Viewer, ship_id: str) -> list[EntryCard]:
    return papers.history(viewer, ship_id)


def hand_over_ship(viewer: Viewer, body: inputs.Handover, ship_id: str) -> ShipCard:
    return ship_card(viewer, keeping.hand_over(viewer, ship_id, body))


def change_ship_fate(viewer: Viewer, body: inputs.FateChange, ship_id: str) -> ShipCard:
    return ship_card(viewer, keeping.change_fate(viewer, ship_id, body))


def set_ship_damage(viewer: Viewer, body: inputs.Condition, ship_id: str) -> ShipCard:
    """Cargo that no longer fits is lost, the cheapest first."""
    return ship_card(viewer, keeping.set_condition(viewer, ship_id, body))


def repair_ship(viewer: Viewer, body: inputs.Repair, ship_id: str) -> ShipCard:
    return ship_card(viewer, keeping.repair(viewer, ship_id, body))


def change_hands(viewer: Viewer, body: inputs.Hands, ship_id: str) -> ShipCard:
    return ship_card(viewer, hold.change_hands(viewer, ship_id, body))


def load_cargo(viewer: Viewer, body: inputs.NewLots, ship_id: str) -> ShipCard:
    return ship_card(viewer, hold.load(viewer, ship_id, body))


def edit_lot(viewer: Viewer, body: inputs.LotEdit, lot_id: str) -> ShipCard:
    return ship_card(viewer, hold.edit_lot(viewer, lot_id, body))


def unload_lot(viewer: Viewer, lot_id: str) -> None:
    hold.unload(viewer, lot_id)


def appoint_officer(viewer: Viewer, body: inputs.Appointment, ship_id: str) -> ShipCard:
    """Whoever held the post stays aboard. Only the GM appoints an NPC."""
    return ship_card(viewer, company.appoint(viewer, ship_id, body))


def dismiss_officer(viewer: Viewer, berth_id: str) -> None:
    company.dismiss(viewer, berth_id)


def impress_with_ship(viewer: Viewer, ship_id: str) -> EntryCard:
    """The GM gives everyone aboard her bonus on friendly social rolls, for the Scene."""
    return entry_card(viewer, company.impress(viewer, ship_id))


def list_ship_quirks(viewer: Viewer) -> list[QuirkCard]:
    return quirk_cards(viewer)


def add_ship_quirk(viewer: Viewer, body: inputs.NewQuirk) -> QuirkCard:
    row = quirks.add_quirk(viewer, body)
    return quirk_card(row.quirk, row.uid)


def change_ship_quirk(viewer: Viewer, body: inputs.NewQuirk, quirk_id: str) -> QuirkCard:
    """Ships that carry it change with it."""
    row = quirks.change_quirk(viewer, quirk_id, body)
    return quirk_card(row.quirk, row.uid)


def remove_ship_quirk(viewer: Viewer, quirk_id: str) -> None:
    """Ships that carry it keep it."""
    quirks.remove_quirk(viewer, quirk_id)


_of_a_ship = [
    path("", resource(get=get_ship, patch=edit_ship, delete=remove_ship)),
    path("reveal/", resource(post=reveal_ship)),
    path("survey/", resource(get=survey_refit)),
    path("refit/", resource(post=refit_ship)),
    path("file/", resource(get=export_ship), name="api-ship-file"),
    path("history/", resource(get=list_ship_history)),
    path("owner/", resource(post=hand_over_ship)),
    path("fate/", resource(post=change_ship_fate)),
    path("damage/", resource(post=set_ship_damage)),
    path("repairs/", resource(post=repair_ship)),
    path("hands/", resource(post=change_hands)),
    path("lots/", resource(post=Created(load_cargo))),
    path("officers/", resource(post=appoint_officer)),
    path("impress/", resource(post=impress_with_ship)),
]
_in_a_campaign: list[URLPattern | URLResolver] = [
    path("ships/", resource(get=list_ships, post=Created(build_ship))),
    path("ships/classes/", resource(get=list_ship_classes)),
    path("ships/survey/", resource(get=survey_ship)),
    path("ships/import/", resource(post=Created(import_ship))),
    path("ships/<id:ship_id>/", include(_of_a_ship)),
    path("lots/<id:lot_id>/", resource(patch=edit_lot, delete=unload_lot)),
    path("berths/<id:berth_id>/", resource(delete=dismiss_officer)),
    path("ship-quirks/", resource(get=list_ship_quirks, post=Created(add_ship_quirk))),
    path("ship-quirks/<id:quirk_id>/", resource(put=change_ship_quirk, delete=remove_ship_quirk)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
