from campaign.viewer import Viewer
from fate import asking, inputs
from fate.selectors import aspects
from fate.selectors.aspects import AspectCard, aspect_card
from fate.selectors.odds import FateOdds, odds_of
from fate.selectors.rolls import FateRollCard, find_roll, open_rolls, roll_card
from fate.services import aspects as scene
from fate.services import rolling
from plumbing.confirmation import Confirmation


def list_open_fate_rolls(viewer: Viewer) -> list[FateRollCard]:
    return [roll_card(viewer, roll) for roll in open_rolls(viewer)]


def get_fate_odds(viewer: Viewer, query: inputs.FateRollRequest) -> FateOdds:
    """Exact. Nothing is rolled."""
    return odds_of(viewer, query)


def make_fate_roll(viewer: Viewer, body: inputs.FateRollRequest) -> FateRollCard:
    """It stays open while a side has yet to roll, or can invoke and has not accepted."""
    return roll_card(viewer, asking.roll(viewer, body))


def get_fate_roll(viewer: Viewer, fate_roll_id: str) -> FateRollCard:
    return roll_card(viewer, find_roll(viewer, fate_roll_id))


def oppose_fate_roll(viewer: Viewer, body: inputs.Defence, fate_roll_id: str) -> FateRollCard:
    """The opponent chooses a Skill, and throws."""
    return roll_card(viewer, rolling.oppose(viewer, fate_roll_id, body))


def invoke_aspect(viewer: Viewer, body: inputs.Invoking, fate_roll_id: str) -> FateRollCard:
    return roll_card(viewer, rolling.invoke(viewer, fate_roll_id, body))


def accept_fate_roll(viewer: Viewer, body: inputs.Accepting, fate_roll_id: str) -> FateRollCard:
    return roll_card(viewer, rolling.accept(viewer, fate_roll_id, body))


def set_fate_terms(viewer: Viewer, body: inputs.FateTerms, fate_roll_id: str) -> FateRollCard:
    """The GM allows or changes the easy difficulty, or the modifier, that a player chose."""
    return roll_card(viewer, rolling.set_terms(viewer, fate_roll_id, body))


def settle_fate_roll(viewer: Viewer, body: Confirmation, fate_roll_id: str) -> FateRollCard:
    """The GM accepts it for both sides."""
    return roll_card(viewer, rolling.settle(viewer, fate_roll_id, body))


def list_scene_aspects(viewer: Viewer) -> list[AspectCard]:
    return aspects.aspect_cards(viewer)


def add_scene_aspect(viewer: Viewer, body: inputs.NewAspect) -> AspectCard:
    return aspect_card(viewer, scene.add_aspect(viewer, body))


def edit_scene_aspect(viewer: Viewer, body: inputs.AspectEdit, aspect_id: str) -> AspectCard:
    return aspect_card(viewer, scene.edit_aspect(viewer, aspect_id, body))


def remove_scene_aspect(viewer: Viewer, aspect_id: str) -> None:
    scene.remove_aspect(viewer, aspect_id)
