from typing import cast

from django.shortcuts import get_object_or_404
from django.urls import include, path
from rest_framework.request import Request

from accounts.models import User
from archive import selectors
from archive.inputs import AccountDeletion, ArchiveUpload
from archive.selectors import DeletedCampaign, ExportCard, ImportCard
from archive.services import deleting, transfers
from campaign.access import KEY_PARAMETER, campaign_resource, request_key
from campaign.selectors.campaigns import CampaignCard, campaign_card
from campaign.viewer import Viewer
from plumbing.api import Created, resource, the_request
from plumbing.downloads import Download


def start_export(viewer: Viewer) -> ExportCard:
    """Starts packing the whole campaign, in place of its last export.

    It holds the players' sealed orders and drafts, even for a GM who plots blind.
    """
    return selectors.export_card(transfers.start_export(viewer))


def get_export(viewer: Viewer) -> ExportCard:
    """How far the latest export has got. For a GM."""
    return selectors.export_card(get_object_or_404(selectors.visible_exports(viewer)))


def download_export(viewer: Viewer) -> Download:
    """The finished zip, until it expires. It holds every secret of the campaign."""
    return selectors.download(viewer)


def delete_campaign(viewer: Viewer) -> None:
    """Any of its GMs can restore it for 30 days."""
    deleting.delete_campaign(viewer)


def list_imports(request: Request) -> list[ImportCard]:
    return selectors.import_cards(cast(User, request.user))


def start_import(request: Request, body: ArchiveUpload) -> ImportCard:
    """Starts making a new campaign from an archive. You become its GM."""
    job = transfers.start_import(cast(User, request.user), body, request_key(request))
    return selectors.import_card(job)


def get_import(user: User, import_id: str) -> ImportCard:
    return selectors.import_card(get_object_or_404(selectors.visible_imports(user), uid=import_id))


def list_deleted_campaigns(user: User) -> list[DeletedCampaign]:
    """Those that you can still restore."""
    return selectors.deleted_campaigns(user)


def restore_campaign(user: User, deleted_id: str) -> CampaignCard:
    return campaign_card(deleting.restore_campaign(user, deleted_id))


def delete_account(request: Request, body: AccountDeletion) -> None:
    """For good. Refused while you are a campaign's only GM."""
    # A lock-out is marked on Django's own request, where the middleware looks for it.
    deleting.delete_account(request._request, cast(User, request.user), body)


_in_a_campaign = [
    path("export/", campaign_resource(get=get_export, post=Created(start_export))),
    path("export/file/", campaign_resource(get=download_export)),
    path("delete/", campaign_resource(post=delete_campaign)),
]

urlpatterns = [
    path(
        "imports/",
        resource(the_request, (KEY_PARAMETER,), get=list_imports, post=Created(start_import)),
        name="api-imports",
    ),
    path("imports/<id:import_id>/", resource(get=get_import)),
    path("deleted-campaigns/", resource(get=list_deleted_campaigns)),
    path("deleted-campaigns/<id:deleted_id>/restore/", resource(post=restore_campaign)),
    path("me/delete/", resource(the_request, post=delete_account)),
    path("campaigns/<id:campaign_id>/", include(_in_a_campaign)),
]
