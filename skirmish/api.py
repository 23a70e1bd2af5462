from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from campaign.games import Game, only_in
from campaign.selectors.ledgers import LedgerLine, ledger
from campaign.viewer import Viewer
from encounters.selectors.fights import FightCard, fight_card
from plumbing.api import Created
from rulebook.skirmish.cards import Blast
from skirmish import inputs
from skirmish.fights import find_skirmish
from skirmish.rows import ship_of
from skirmish.selectors.board import blast_at
from skirmish.selectors.crew import CrewBoard, TaskResult, crew_board
from skirmish.selectors.loot import LootCard, SplitPreview, loot_card, split_preview, unsplit_loot
from skirmish.selectors.sheets import FighterSheetCard, find_sheet, sheet_card, sheet_cards
from skirmish.selectors.stock import Stock, stock
from skirmish.services import crew, loot, mustering, sheets, tasks


def list_fighters(viewer: Viewer) -> list[FighterSheetCard]:
    return sheet_cards(viewer)


def sign_fighter_on(viewer: Viewer, body: inputs.NewFighter) -> FighterSheetCard:
    return sheet_card(viewer, sheets.sign_on(viewer, body))


def get_fighter(viewer: Viewer, character_id: str) -> FighterSheetCard:
    return sheet_card(viewer, find_sheet(viewer, character_id))


def edit_fighter(viewer: Viewer, body: inputs.FighterEdit, character_id: str) -> FighterSheetCard:
    return sheet_card(viewer, sheets.edit_sheet(viewer, character_id, body))


def berth_fighter(viewer: Viewer, body: inputs.Berth, character_id: str) -> FighterSheetCard:
    """Only those aboard tend stations and share loot."""
    return sheet_card(viewer, crew.berth(viewer, character_id, body))


def list_fighter_purse(viewer: Viewer, character_id: str) -> list[LedgerLine]:
    return ledger(viewer, find_sheet(viewer, character_id), "coins")


def change_fighters_purse(
    viewer: Viewer, body: inputs.Coins, character_id: str
) -> FighterSheetCard:
    loot.change_purse(viewer, character_id, body)
    return get_fighter(viewer, character_id)


def get_crew_board(viewer: Viewer) -> CrewBoard:
    """The helm and the three stations, with the odds of everyone aboard at each."""
    return crew_board(viewer)


def rename_crews_ship(viewer: Viewer, body: inputs.ShipEdit) -> CrewBoard:
    crew.edit_ship(viewer, body)
    return crew_board(viewer)


def post_hand(viewer: Viewer, body: inputs.Posting) -> CrewBoard:
    crew.post_hand(viewer, body)
    return crew_board(viewer)


def hire_hand(viewer: Viewer, body: inputs.Hiring) -> FighterSheetCard:
    return sheet_card(viewer, crew.hire(viewer, body))


def pay_hands(viewer: Viewer, body: inputs.Payday) -> CrewBoard:
    crew.pay_hands(viewer, body)
    return crew_board(viewer)


def try_task(viewer: Viewer, body: inputs.TaskRequest) -> TaskResult:
    return TaskResult.model_validate(tasks.try_task(viewer, body).result)


def list_chest_ledger(viewer: Viewer) -> list[LedgerLine]:
    return ledger(viewer, ship_of(viewer.campaign), "coins")


def change_ships_chest(viewer: Viewer, body: inputs.Coins) -> CrewBoard:
    loot.change_chest(viewer, body)
    return crew_board(viewer)


def list_unsplit_loot(viewer: Viewer) -> list[LootCard]:
    return unsplit_loot(viewer)


def give_loot(viewer: Viewer, body: inputs.NewLoot) -> LootCard:
    return loot_card(viewer, loot.give_loot(viewer, body))


def preview_split(viewer: Viewer, query: inputs.Shares, loot_id: str) -> SplitPreview:
    """Name a share as `shares.CHARACTER=5`."""
    return split_preview(viewer, loot_id, query)


def withdraw_loot(viewer: Viewer, loot_id: str) -> None:
    loot.withdraw(viewer, loot_id)


def split_loot(viewer: Viewer, body: inputs.Shares, loot_id: str) -> SplitPreview:
    loot.split(viewer, loot_id, body)
    return split_preview(viewer, loot_id, body)


def get_skirmish_stock(viewer: Viewer) -> Stock:
    """The keys for `use-map`, `add-foe` and `add-ship`, with their names."""
    return stock()


def add_people_to_skirmish(viewer: Viewer, body: inputs.Joiners, fight_id: str) -> FightCard:
    """Adding someone who is there already brings their sheet up to date."""
    mustering.add_people(viewer, fight_id, body)
    return fight_card(find_skirmish(viewer, fight_id))


def preview_cannon_blast(viewer: Viewer, query: inputs.Aim, fight_id: str) -> Blast:
    """What a shot at any square would strike."""
    return blast_at(find_skirmish(viewer, fight_id), query)


_of_a_fighter = [
    path("", resource(get=get_fighter, patch=edit_fighter)),
    path("berth/", resource(post=berth_fighter)),
    path("purse/", resource(get=list_fighter_purse, post=change_fighters_purse)),
]

_of_the_game: list[URLPattern | URLResolver] = [
    path("fighters/", resource(get=list_fighters, post=Created(sign_fighter_on))),
    path("fighters/<id:character_id>/", include(_of_a_fighter)),
    path("ship/", resource(get=get_crew_board, patch=rename_crews_ship)),
    path("posts/", resource(post=post_hand)),
    path("hands/", resource(post=Created(hire_hand))),
    path("pay/", resource(post=pay_hands)),
    path("tasks/", resource(post=Created(try_task))),
    path("chest/", resource(get=list_chest_ledger, post=change_ships_chest)),
    path("loot/", resource(get=list_unsplit_loot, post=Created(give_loot))),
    path("loot/<id:loot_id>/", resource(get=preview_split, delete=withdraw_loot)),
    path("loot/<id:loot_id>/split/", resource(post=split_loot)),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    *only_in(Game.SKIRMISH, routes=[path("skirmish/", include(_of_the_game))]),
    path("skirmishes/stock/", resource(get=get_skirmish_stock)),
    path("skirmishes/<id:fight_id>/people/", resource(post=add_people_to_skirmish)),
    path("skirmishes/<id:fight_id>/blast/", resource(get=preview_cannon_blast)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
