from django.urls import include, path

from campaign.access import does
from notices import views
from notices.inputs import NewWebhook, WebhookEdit
from notices.services import webhooks

_of_a_webhook = [
    path("", views.webhook, name="webhook"),
    path("address/", does(webhooks.set_webhook, NewWebhook), name="set-webhook"),
    path("edit/", does(webhooks.edit_webhook, WebhookEdit), name="edit-webhook"),
    path("test/", does(webhooks.try_webhook), name="try-webhook"),
    path("remove/", does(webhooks.remove_webhook), name="remove-webhook"),
]

urlpatterns = [
    path("account/mail/", views.mail, name="mail"),
    path("account/mail/address/", views.set_address, name="set-mail-address"),
    path("account/mail/edit/", views.choose, name="choose-mail"),
    path("account/mail/remove/", views.remove_address, name="remove-mail-address"),
    path("mail/confirm/<slug:confirm_key>/", views.confirm, name="confirm-mail"),
    path("mail/stop/<slug:stop_key>/", views.stop, name="stop-mail"),
    path("c/<id:campaign_id>/webhook/", include(_of_a_webhook)),
]
