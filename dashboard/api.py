from django.urls import path

from campaign.access import campaign_resource as resource
from campaign.inputs import LogQuery
from campaign.viewer import Viewer
from dashboard.selectors import LogPage, log_page


def get_log(viewer: Viewer, query: LogQuery) -> LogPage:
    """Newest first. Send `next` as `before` for the page after."""
    return log_page(viewer, query)


urlpatterns = [path("campaigns/<id:campaign_id>/log/", resource(get=get_log))]
