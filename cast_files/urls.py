from typing import get_args

from django.urls import include, path

from cast_files import views
from cast_files.downloads import Format

_in_a_campaign = [
    path("cast-export/", views.export, name="cast-export"),
    *(
        path(f"cast-export/{form}/", views.export_file, {"form": form}, name=f"cast-export-{form}")
        for form in get_args(Format)
    ),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
