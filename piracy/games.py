from django.urls import URLResolver, include, path

from campaign.games import Game, Routes, only_in
from piracy.rows import uses_treasure


def in_a_campaign(prefix: str, *, economy: Routes, fate_ships: Routes) -> list[URLResolver]:
    """7th Sea has the economy when its option is on, and has ships of its own."""
    routes = [
        *only_in(Game.FATE_PIRACY, Game.SEVENTH_SEA, routes=economy, when=uses_treasure),
        *only_in(Game.FATE_PIRACY, routes=fate_ships),
    ]
    return [path(f"{prefix}/<id:campaign_id>/", include(routes))]
