from django.http import Http404
from django.urls import path

from accounts.models import User
from campaign.access import campaign_resource
from campaign.viewer import Viewer
from notices.inputs import MailboxEdit, MailKey, NewMailbox, NewWebhook, WebhookEdit
from notices.selectors.settings import MailCard, WebhookCard, mail_card, webhook_card
from notices.services import mailboxes, webhooks
from plumbing.api import resource


def get_webhook(viewer: Viewer) -> WebhookCard:
    """The campaign's Discord webhook and its last outcome, for a GM. 404 if there is none."""
    if card := webhook_card(viewer):
        return card
    raise Http404


def set_webhook(viewer: Viewer, body: NewWebhook) -> WebhookCard:
    """Takes the place of any other. Only Discord's own addresses are accepted."""
    webhooks.set_webhook(viewer, body)
    return get_webhook(viewer)


def edit_webhook(viewer: Viewer, body: WebhookEdit) -> WebhookCard:
    webhooks.edit_webhook(viewer, body)
    return get_webhook(viewer)


def remove_webhook(viewer: Viewer) -> None:
    webhooks.remove_webhook(viewer)


def try_webhook(viewer: Viewer) -> WebhookCard:
    """Queues a test message. Get the webhook until `waiting` is 0 to see how it went."""
    webhooks.try_webhook(viewer)
    return get_webhook(viewer)


def get_mail(user: User) -> MailCard:
    return mail_card(user)


def set_mail_address(user: User, body: NewMailbox) -> MailCard:
    """Mails it a link. Nothing else is sent until that has been confirmed."""
    mailboxes.set_address(user, body)
    return mail_card(user)


def choose_mail(user: User, body: MailboxEdit) -> MailCard:
    mailboxes.choose(user, body)
    return mail_card(user)


def remove_mail_address(user: User) -> None:
    mailboxes.remove_address(user)


def confirm_mail_address(user: User, body: MailKey) -> MailCard:
    mailboxes.confirm(body.key)
    return mail_card(user)


urlpatterns = [
    path(
        "me/mail/",
        resource(get=get_mail, put=set_mail_address, patch=choose_mail, delete=remove_mail_address),
    ),
    path("me/mail/confirm/", resource(post=confirm_mail_address)),
    path(
        "campaigns/<id:campaign_id>/webhook/",
        campaign_resource(
            get=get_webhook, put=set_webhook, patch=edit_webhook, delete=remove_webhook
        ),
    ),
    path("campaigns/<id:campaign_id>/webhook/test/", campaign_resource(post=try_webhook)),
]
