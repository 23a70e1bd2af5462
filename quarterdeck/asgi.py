"""The ASGI application: static files, live streams, the limit on bodies, then Django."""

import os
from importlib.resources import files
from typing import Any
from wsgiref.headers import Headers

import django
from django.conf import settings
from servestatic import ServeStaticASGI  # type: ignore[import-untyped]


def _static_headers(headers: Headers, path: str, url: str) -> None:
    # ES modules import each other with no version in the URL, so browsers must ask each time.
    headers["Cache-Control"] = "max-age=604800" if url.endswith(".woff2") else "no-cache"
    headers["X-Content-Type-Options"] = "nosniff"


def _build() -> Any:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quarterdeck.settings")
    django.setup(set_prefix=False)
    # These import models, which need Django to be set up first.
    from campaign.live.streams import with_streams
    from quarterdeck.limits.bodies import with_body_limit
    from quarterdeck.spooling import Handler

    static = ServeStaticASGI(
        with_streams(with_body_limit(Handler())),
        allow_all_origins=False,
        add_headers_function=_static_headers,
    )
    static.add_files(settings.ASSETS / "static", settings.STATIC_URL)
    swagger = files("drf_spectacular_sidecar") / "static/drf_spectacular_sidecar/swagger-ui-dist"
    static.add_files(str(swagger), f"{settings.STATIC_URL}swagger/")
    return static


application = _build()
