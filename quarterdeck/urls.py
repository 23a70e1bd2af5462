from django.urls import include, path, register_converter
from drf_spectacular.views import SpectacularJSONAPIView

from plumbing.ids import IdConverter
from quarterdeck import errors, views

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
    "dashboard",
)

urlpatterns = [
    path("healthz", views.health, name="health"),
    *(path("", include(f"{app}.urls")) for app in _APPS),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("api/v1/docs/", views.api_docs, name="api-docs"),
    *(path("api/v1/", include(f"{app}.api")) for app in _APPS),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
