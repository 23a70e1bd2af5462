from django.urls import path

from campaign.access import campaign_resource as resource
from campaign.games import Routes
from campaign.inputs import Reveal
from campaign.services.revealing import reveal
from campaign.viewer import Viewer
from piracy import inputs
from piracy.selectors import market
from piracy.selectors.market import DealCard, MarketCard, deal_card, find_deal, market_card
from piracy.selectors.ports import GoodCard, PortCard, find_port, port_card, port_cards
from piracy.services import cargo, ports, trade
from plumbing.api import Created


def get_market(viewer: Viewer) -> MarketCard:
    """The crew's holds, the port in which it lies, and the likely price of everything there."""
    return market_card(viewer)


def make_landfall(viewer: Viewer, body: inputs.Landfall) -> MarketCard:
    ports.sail(viewer, body)
    return market_card(viewer)


def list_ports(viewer: Viewer) -> list[PortCard]:
    return port_cards(viewer)


def add_port(viewer: Viewer, body: inputs.NewPort) -> PortCard:
    """It is hidden until it is revealed, or the crew puts in there."""
    return port_card(viewer, ports.add_port(viewer, body).uid)


def get_port(viewer: Viewer, port_id: str) -> PortCard:
    return port_card(viewer, port_id)


def edit_port(viewer: Viewer, body: inputs.PortEdit, port_id: str) -> PortCard:
    return port_card(viewer, ports.edit_port(viewer, port_id, body).uid)


def reveal_port(viewer: Viewer, body: Reveal, port_id: str) -> PortCard:
    return port_card(viewer, reveal(viewer, find_port(viewer, port_id), body).uid)


def remove_port(viewer: Viewer, port_id: str) -> None:
    ports.remove_port(viewer, port_id)


def add_good(viewer: Viewer, body: inputs.NewGood, port_id: str) -> GoodCard:
    return GoodCard.model_validate(ports.add_good(viewer, port_id, body))


def edit_good(viewer: Viewer, body: inputs.GoodEdit, good_id: str) -> GoodCard:
    return GoodCard.model_validate(ports.edit_good(viewer, good_id, body))


def remove_good(viewer: Viewer, good_id: str) -> None:
    ports.remove_good(viewer, good_id)


def get_trade_odds(viewer: Viewer, query: inputs.Trade) -> market.TradeOdds:
    return market.trade_odds(viewer, query)


def haggle(viewer: Viewer, body: inputs.Trade) -> DealCard:
    """Its stage is `rolling` until its Fate roll is accepted. A purchase is then `offered`."""
    return deal_card(trade.haggle(viewer, body))


def get_deal(viewer: Viewer, deal_id: str) -> DealCard:
    return deal_card(find_deal(viewer, deal_id))


def answer_deal(viewer: Viewer, body: inputs.DealAnswer, deal_id: str) -> DealCard:
    return deal_card(trade.answer(viewer, deal_id, body))


def take_prize(viewer: Viewer, body: inputs.Prize) -> MarketCard:
    cargo.take_prize(viewer, body)
    return market_card(viewer)


def jettison_cargo(viewer: Viewer, cargo_id: str) -> None:
    cargo.jettison(viewer, cargo_id)


def shift_cargo(viewer: Viewer, body: inputs.Shift, cargo_id: str) -> None:
    cargo.shift(viewer, cargo_id, body)


routes: Routes = [
    path("market/", resource(get=get_market)),
    path("landfall/", resource(post=make_landfall)),
    path("ports/", resource(get=list_ports, post=Created(add_port))),
    path("ports/<id:port_id>/", resource(get=get_port, patch=edit_port, delete=remove_port)),
    path("ports/<id:port_id>/reveal/", resource(post=reveal_port)),
    path("ports/<id:port_id>/goods/", resource(post=Created(add_good))),
    path("goods/<id:good_id>/", resource(patch=edit_good, delete=remove_good)),
    path("deals/", resource(post=Created(haggle))),
    path("deals/odds/", resource(get=get_trade_odds)),
    path("deals/<id:deal_id>/", resource(get=get_deal)),
    path("deals/<id:deal_id>/answer/", resource(post=answer_deal)),
    path("prizes/", resource(post=take_prize)),
    path("cargo/<id:cargo_id>/", resource(delete=jettison_cargo)),
    path("cargo/<id:cargo_id>/shift/", resource(post=shift_cargo)),
]
