from django.urls import include, path

from campaign.access import does
from campaign.games import Routes
from campaign.views.revealing import who_knows_routes
from piracy import inputs
from piracy.games import in_a_campaign
from piracy.selectors.ports import find_port
from piracy.selectors.ships import find_ship
from piracy.services import cargo, hits, money, officers, ports, ships, trade
from piracy.views import market, plunder
from piracy.views import ships as ship_pages

_of_a_purse = [
    path("", plunder.purse, name="purse"),
    path("ledger/", plunder.purse_ledger, name="purse-ledger"),
    path("payments/new/", plunder.spending_form, name="spending-form"),
    path("payments/", does(money.change_purse, inputs.OwnPayment), name="change-purse"),
    path("exchange/", does(money.exchange), name="exchange-coins"),
    path("assets/", does(money.buy_assets), name="buy-assets"),
    path("pool/", does(money.pool, inputs.Gift), name="pool-coins"),
    path("take-back/", does(money.take_back), name="take-back-coins"),
]
_of_a_port = [
    path("edit/", does(ports.edit_port, inputs.PortEdit), name="edit-port"),
    *who_knows_routes("", "port", find_port),
    path("remove/", does(ports.remove_port), name="remove-port"),
    path("goods/", does(ports.add_good, inputs.NewGood), name="add-good"),
]
_economy: Routes = [
    path("plunder/", plunder.plunder, name="plunder"),
    path("plunder/ledger/", plunder.treasure_ledger, name="treasure-ledger"),
    path("plunder/payments/", does(money.change_treasure, inputs.Payment), name="change-treasure"),
    path("plunder/crew/", does(ships.mark_crew, inputs.CrewMark), name="mark-crew"),
    path("divisions/new/", plunder.division_form, name="division-form"),
    path("divisions/", plunder.confirm, name="divide"),
    path("purses/<id:character_id>/", include(_of_a_purse)),
    path("market/", market.market, name="market"),
    path("landfall/", does(ports.sail, inputs.Landfall), name="landfall"),
    path("ports/", market.ports, name="ports"),
    path("ports/add/", does(ports.add_port, inputs.NewPort), name="add-port"),
    path("ports/<id:port_id>/", include(_of_a_port)),
    path("goods/<id:good_id>/edit/", does(ports.edit_good, inputs.GoodEdit), name="edit-good"),
    path("goods/<id:good_id>/remove/", does(ports.remove_good), name="remove-good"),
    path("deals/", market.trade, name="haggle"),
    path("deals/new/", market.trade_form, name="trade-form"),
    path("deals/odds/", market.odds, name="trade-odds"),
    path("deals/<id:deal_id>/", market.deal, name="deal"),
    path("deals/<id:deal_id>/answer/", does(trade.answer, inputs.DealAnswer), name="answer-deal"),
    path("prizes/new/", market.prize_form, name="prize-form"),
    path("prizes/", market.prize, name="take-prize"),
    path("cargo/<id:cargo_id>/jettison/", does(cargo.jettison), name="jettison"),
    path("cargo/<id:cargo_id>/shift/", does(cargo.shift, inputs.Shift), name="shift-cargo"),
    path("works/", does(ships.add_work, inputs.NewWork), name="add-work"),
    path("works/<id:work_id>/edit/", does(ships.edit_work, inputs.WorkEdit), name="edit-work"),
    path("works/<id:work_id>/remove/", does(ships.remove_work), name="remove-work"),
]
_of_a_ship = [
    path("", ship_pages.sheet, name="fate-ship"),
    path("edit/", does(ships.edit_ship, inputs.FateShipEdit), name="edit-fate-ship"),
    *who_knows_routes("", "fate-ship", find_ship),
    path("remove/", ship_pages.remove, name="remove-fate-ship"),
    path("cargo/", does(cargo.load, inputs.Cargo), name="load-fate-ship"),
    path("prize/", market.ship_prize_form, name="ship-prize-form"),
    path("officers/", does(officers.appoint, inputs.Posting), name="post-officer"),
    path("votes/", does(officers.vote, inputs.Vote), name="vote"),
    path("votes/withdraw/", does(officers.withdraw_votes), name="withdraw-votes"),
    path("election/", ship_pages.election, name="election"),
    path("actions/", ship_pages.act, name="ship-action"),
    path("actions/new/", ship_pages.action_form, name="ship-action-form"),
    path("actions/odds/", ship_pages.odds, name="ship-action-odds"),
]
_fate_ships: Routes = [
    path("fate/ship/", ship_pages.sheet, name="crew-ship"),
    path("fate/aboard/", ship_pages.aboard, name="aboard"),
    path("fate/ships/", ship_pages.launch, name="launch-fate-ship"),
    path("fate/ships/new/", ship_pages.launch_form, name="launch-form"),
    path("fate/ships/<id:fate_ship_id>/", include(_of_a_ship)),
    path("fate/ship-hits/<id:ship_hit_id>/", ship_pages.hit, name="ship-hit"),
    path(
        "fate/ship-hits/<id:ship_hit_id>/take/",
        does(hits.take_hit, inputs.Damage),
        name="take-ship-hit",
    ),
]

urlpatterns = in_a_campaign("c", economy=_economy, fate_ships=_fate_ships)
