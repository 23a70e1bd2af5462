from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from campaign.viewer import Viewer
from encounters.fight import find_fight
from encounters.inputs import (
    Assignment,
    Copy,
    Faces,
    FightEdit,
    NewFight,
    NewForecast,
    Order,
    RoundQuery,
    Undoing,
)
from encounters.selectors.chronicle import StepCard, after_round, chronicle
from encounters.selectors.fights import (
    FightCard,
    FightLine,
    KindCard,
    fight_card,
    fight_lines,
    find_fight_card,
    kind_cards,
)
from encounters.selectors.forecasts import ForecastCard, forecast_card
from encounters.services import arranging, forecasting, playing
from plumbing.api import Created


def list_fight_kinds(viewer: Viewer) -> list[KindCard]:
    """Each kind of fight, with the JSON Schema of its commands and of its view."""
    return kind_cards(viewer)


def list_fights(viewer: Viewer) -> list[FightLine]:
    return fight_lines(viewer)


def start_fight(viewer: Viewer, body: NewFight) -> FightCard:
    """An empty set-up, which only the GM sees until the fight begins."""
    return find_fight_card(viewer, arranging.start(viewer, body).uid)


def get_fight(viewer: Viewer, query: RoundQuery, fight_id: str) -> FightCard:
    """As it stands, or for a replay as a round left it."""
    fight = find_fight(viewer, fight_id)
    return fight_card(fight if query.round is None else after_round(fight, query.round))


def edit_fight(viewer: Viewer, body: FightEdit, fight_id: str) -> FightCard:
    return find_fight_card(viewer, arranging.edit(viewer, fight_id, body).uid)


def remove_fight(viewer: Viewer, fight_id: str) -> None:
    arranging.remove(viewer, fight_id)


def copy_set_up(viewer: Viewer, body: Copy, fight_id: str) -> FightCard:
    """A new fight, set up as this one was before it began."""
    return find_fight_card(viewer, arranging.copy_set_up(viewer, fight_id, body).uid)


def assign_commander(viewer: Viewer, body: Assignment, fight_id: str) -> FightCard:
    return find_fight_card(viewer, arranging.assign(viewer, fight_id, body).uid)


def send_command(viewer: Viewer, body: Order, fight_id: str) -> FightCard:
    """The fight goes on by itself until someone must choose."""
    playing.send(viewer, fight_id, body.command, body.at)
    return find_fight_card(viewer, fight_id)


def give_faces(viewer: Viewer, body: Faces, fight_id: str) -> FightCard:
    """Answers `faces_wanted`."""
    playing.give_faces(viewer, fight_id, body)
    return find_fight_card(viewer, fight_id)


def undo_step(viewer: Viewer, body: Undoing, fight_id: str) -> FightCard:
    """Takes back the latest step, and what it did to sheets."""
    playing.undo_step(viewer, fight_id, body)
    return find_fight_card(viewer, fight_id)


def list_steps(viewer: Viewer, query: RoundQuery, fight_id: str) -> list[StepCard]:
    """What happened in one round, or lately, in order."""
    return chronicle(find_fight(viewer, fight_id), query.round)


def get_forecast(viewer: Viewer, fight_id: str) -> ForecastCard:
    return forecast_card(find_fight(viewer, fight_id))


def start_forecast(viewer: Viewer, body: NewForecast, fight_id: str) -> ForecastCard:
    """Plays the fight many times on autopilot, in the background."""
    forecasting.start_forecast(viewer, fight_id, body)
    return get_forecast(viewer, fight_id)


def cancel_forecast(viewer: Viewer, fight_id: str) -> None:
    forecasting.cancel_forecast(viewer, fight_id)


_in_a_fight = [
    path("", resource(get=get_fight, patch=edit_fight, delete=remove_fight)),
    path("copy/", resource(post=Created(copy_set_up))),
    path("commanders/", resource(post=assign_commander)),
    path("commands/", resource(post=send_command)),
    path("faces/", resource(post=give_faces)),
    path("undo/", resource(post=undo_step)),
    path("steps/", resource(get=list_steps)),
    path(
        "forecast/",
        resource(get=get_forecast, post=Created(start_forecast), delete=cancel_forecast),
    ),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("fight-kinds/", resource(get=list_fight_kinds)),
    path("fights/", resource(get=list_fights, post=Created(start_fight))),
    path("fights/<id:fight_id>/", include(_in_a_fight)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
