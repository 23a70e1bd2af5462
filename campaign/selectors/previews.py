from typing import TypeVar

from django.shortcuts import get_object_or_404

from campaign.models import ImportPreview
from campaign.viewer import Viewer

_P = TypeVar("_P", bound=ImportPreview)


def find_preview(viewer: Viewer, model: type[_P], preview_id: str) -> _P:
    viewer.require_gm()
    return get_object_or_404(model.within(viewer.campaign), uid=preview_id)
