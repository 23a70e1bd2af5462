from django.urls import include, path

from archive import views

_in_a_campaign = [
    path("data/", views.campaign_data, name="campaign-data"),
    path("export/", views.start_export, name="start-export"),
    path("export/file/", views.download_export, name="download-export"),
    path("delete/", views.delete_campaign, name="delete-campaign"),
]

urlpatterns = [
    path("archives/", views.archives, name="archives"),
    path("imports/", views.start_import, name="start-import"),
    path(
        "deleted-campaigns/<id:deleted_id>/restore/",
        views.restore_campaign,
        name="restore-campaign",
    ),
    path("account/deletion/", views.account_deletion, name="account-deletion"),
    path("account/delete/", views.delete_account, name="delete-account"),
    path("c/<id:campaign_id>/", include(_in_a_campaign)),
]
