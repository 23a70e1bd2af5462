from django.urls import URLResolver, include, path, register_converter
from drf_spectacular.views import SpectacularJSONAPIView

from campaign.games import Game, only_in
from plumbing.api import resource
from plumbing.ids import IdConverter
from quarterdeck import errors, views
from quarterdeck.backups import pages as backups

register_converter(IdConverter, "id")

_APPS = (
    "accounts",
    "campaign",
    "characters",
    "rolls",
    "catalogue",
    "builder",
    "advancement",
    "brewing",
    "intrigue",
    "repartee",
    "tie_web",
    "cast_files",
    "encounters",
    "ships",
    "naval",
    "fate",
    "piracy",
    "combat",
    "skirmish",
    "archive",
    "notices",
    "dashboard",
)

# Apps that belong wholly to these games. Any other marks its own routes with `only_in`.
_GAMES = {
    Game.SEVENTH_SEA: "catalogue builder advancement brewing repartee ships naval combat",
    Game.FATE_PIRACY: "fate",
}


def _routes(prefix: str, app: str, module: str) -> URLResolver:
    routes = path(prefix, include(f"{app}.{module}"))
    if games := [game for game, apps in _GAMES.items() if app in apps.split()]:
        only_in(*games, routes=[routes])
    return routes


urlpatterns = [
    path("healthz", views.health, name="health"),
    *(_routes("", app, "urls") for app in _APPS),
    path("backups/latest/", backups.download, name="latest-backup"),
    path("api/v1/backups/", resource(get=backups.get_backup_status)),
    path("api/v1/backups/latest/", resource(get=backups.download_backup)),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("api/v1/docs/", views.api_docs, name="api-docs"),
    *(_routes("api/v1/", app, "api") for app in _APPS),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
