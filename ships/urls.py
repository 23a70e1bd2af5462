from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from campaign.views.revealing import who_knows_routes
from ships import inputs
from ships.selectors.ships import find_ship
from ships.services import company, hold, keeping, quirks
from ships.views import sheet, yard

_of_a_ship = [
    path("", sheet.sheet, name="ship"),
    path("print/", sheet.on_paper, name="print-ship"),
    path("edit/", does(keeping.edit_ship, inputs.ShipEdit), name="edit-ship"),
    *who_knows_routes("", "ship", find_ship),
    path("remove/", sheet.remove, name="remove-ship"),
    path("yard/", yard.builder, name="refit-form"),
    path("survey/", yard.survey, name="survey-refit"),
    path("refit/", yard.refit, name="refit-ship"),
    path("owner/new/", sheet.owner_form, name="ship-owner-form"),
    path("owner/", does(keeping.hand_over, inputs.Handover), name="hand-over-ship"),
    path("fate/", does(keeping.change_fate, inputs.FateChange), name="ship-fate"),
    path("damage/new/", sheet.damage_form, name="ship-damage-form"),
    path("damage/", does(keeping.set_condition, inputs.Condition), name="ship-damage"),
    path("repairs/new/", sheet.repair_form, name="repair-form"),
    path("repairs/", does(keeping.repair, inputs.Repair), name="repair-ship"),
    path("hands/", does(hold.change_hands, inputs.Hands), name="ship-hands"),
    path("lots/", does(hold.load, inputs.NewLots), name="load-cargo"),
    path("officers/new/", sheet.officer_form, name="officer-form"),
    path("officers/", does(company.appoint, inputs.Appointment), name="appoint-officer"),
    path("impress/", sheet.impress, name="impress-with-ship"),
]
_in_a_campaign: list[URLPattern | URLResolver] = [
    path("ships/", yard.ships, name="ships"),
    path("ships/yard/", yard.builder, name="shipyard"),
    path("ships/ratings/", yard.ratings, name="ship-ratings"),
    path("ships/survey/", yard.survey, name="survey-ship"),
    path("ships/build/", yard.build, name="build-ship"),
    path("ships/import/", yard.import_ship, name="import-ship"),
    path("ships/<id:ship_id>/", include(_of_a_ship)),
    path("lots/<id:lot_id>/edit/", does(hold.edit_lot, inputs.LotEdit), name="edit-lot"),
    path("lots/<id:lot_id>/unload/", does(hold.unload), name="unload-lot"),
    path("berths/<id:berth_id>/dismiss/", does(company.dismiss), name="dismiss-officer"),
    path("ship-quirks/", yard.quirk_list, name="ship-quirks"),
    path("ship-quirks/new/", yard.quirk_form, name="new-quirk"),
    path("ship-quirks/save/", yard.save_quirk, name="add-quirk"),
    path("ship-quirks/<id:quirk_id>/", yard.quirk_form, name="quirk-form"),
    path("ship-quirks/<id:quirk_id>/save/", yard.save_quirk, name="change-quirk"),
    path("ship-quirks/<id:quirk_id>/remove/", does(quirks.remove_quirk), name="remove-quirk"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
