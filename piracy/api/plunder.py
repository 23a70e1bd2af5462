from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.games import Routes
from campaign.selectors.ledgers import LedgerLine
from campaign.viewer import Viewer
from piracy import inputs
from piracy.selectors import division as divisions
from piracy.selectors.money import (
    CrewCard,
    Fortunes,
    PurseCard,
    crew_card,
    find_hero,
    fortunes,
    purse_card,
    purse_ledger,
    treasure_ledger,
)
from piracy.selectors.ships import WorkCard
from piracy.services import division, money, ships
from plumbing.api import Created


def get_plunder(viewer: Viewer) -> CrewCard:
    return crew_card(viewer)


def get_fortunes(viewer: Viewer) -> Fortunes:
    return fortunes(viewer)


def list_treasure_ledger(viewer: Viewer) -> list[LedgerLine]:
    return treasure_ledger(viewer)


def change_treasure(viewer: Viewer, body: inputs.Payment) -> CrewCard:
    money.change_treasure(viewer, body)
    return crew_card(viewer)


def mark_crew(viewer: Viewer, body: inputs.CrewMark) -> CrewCard:
    ships.mark_crew(viewer, body)
    return crew_card(viewer)


def list_works(viewer: Viewer) -> list[WorkCard]:
    """The crew's marked Conditions, and the upgrades on offer to it."""
    return [WorkCard.model_validate(work) for work in divisions.crew_works(viewer.campaign)]


def add_work(viewer: Viewer, body: inputs.NewWork) -> WorkCard:
    return WorkCard.model_validate(ships.add_work(viewer, body))


def edit_work(viewer: Viewer, body: inputs.WorkEdit, work_id: str) -> WorkCard:
    return WorkCard.model_validate(ships.edit_work(viewer, work_id, body))


def remove_work(viewer: Viewer, work_id: str) -> None:
    ships.remove_work(viewer, work_id)


def list_divisions(viewer: Viewer) -> list[divisions.DivisionCard]:
    return divisions.past_divisions(viewer)


def preview_division(viewer: Viewer, query: inputs.DivisionChoices) -> divisions.DivisionPreview:
    """To choose no repairs or no Assets, send `none` in place of an id."""
    return divisions.preview(viewer, query)


def divide_plunder(viewer: Viewer, body: inputs.DivisionOrder) -> divisions.DivisionCard:
    return divisions.division_card(viewer, division.divide(viewer, body))


def get_purse(viewer: Viewer, character_id: str) -> PurseCard:
    return purse_card(viewer, find_hero(viewer, character_id))


def list_purse_ledger(
    viewer: Viewer, query: inputs.LedgerQuery, character_id: str
) -> list[LedgerLine]:
    return purse_ledger(viewer, character_id, query.track)


def change_purse(viewer: Viewer, body: inputs.OwnPayment, character_id: str) -> PurseCard:
    money.change_purse(viewer, character_id, body)
    return get_purse(viewer, character_id)


def exchange_coins(viewer: Viewer, character_id: str) -> PurseCard:
    """Turns 10 Coins into 1 Wealth."""
    money.exchange(viewer, character_id)
    return get_purse(viewer, character_id)


def buy_assets(viewer: Viewer, character_id: str) -> PurseCard:
    money.buy_assets(viewer, character_id)
    return get_purse(viewer, character_id)


def pool_coins(viewer: Viewer, body: inputs.Gift, character_id: str) -> CrewCard:
    """The pot becomes 1 Treasure when it holds exactly 10."""
    money.pool(viewer, character_id, body)
    return crew_card(viewer)


def take_back_coins(viewer: Viewer, character_id: str) -> CrewCard:
    money.take_back(viewer, character_id)
    return crew_card(viewer)


_of_a_purse = [
    path("", resource(get=get_purse)),
    path("ledger/", resource(get=list_purse_ledger)),
    path("payments/", resource(post=change_purse)),
    path("exchange/", resource(post=exchange_coins)),
    path("assets/", resource(post=buy_assets)),
    path("pool/", resource(post=pool_coins)),
    path("take-back/", resource(post=take_back_coins)),
]
routes: Routes = [
    path("plunder/", resource(get=get_plunder)),
    path("plunder/fortunes/", resource(get=get_fortunes)),
    path("plunder/ledger/", resource(get=list_treasure_ledger)),
    path("plunder/payments/", resource(post=change_treasure)),
    path("plunder/crew/", resource(post=mark_crew)),
    path("works/", resource(get=list_works, post=Created(add_work))),
    path("works/<id:work_id>/", resource(patch=edit_work, delete=remove_work)),
    path("divisions/", resource(get=list_divisions, post=Created(divide_plunder))),
    path("divisions/new/", resource(get=preview_division)),
    path("purses/<id:character_id>/", include(_of_a_purse)),
]
