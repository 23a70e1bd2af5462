from django.urls import include, path

from campaign import inputs
from campaign.access import does
from campaign.services.campaigns import edit_campaign, edit_options
from campaign.services.chat import send_chat
from campaign.services.game_sessions import edit_game_session
from campaign.services.handouts import edit_handout
from campaign.services.members import change_role
from campaign.services.revealing import reveal_links
from campaign.views import campaigns, game_sessions, members

_in_a_campaign = [
    path("settings/", campaigns.settings, name="settings"),
    path("settings/campaign/", does(edit_campaign, inputs.CampaignEdit), name="edit-campaign"),
    path("settings/options/", does(edit_options, inputs.OptionsEdit), name="edit-options"),
    path("rules/", campaigns.rules, name="rules"),
    path("waiting/", campaigns.waiting, name="waiting"),
    path("for-the-gm/", campaigns.for_the_gm, name="for-the-gm"),
    path("clock/", campaigns.advance_clock, name="advance-clock"),
    path("chat/", does(send_chat, inputs.Chat), name="chat"),
    path("links/reveal/", does(reveal_links, inputs.LinkReveal), name="reveal-links"),
    path("log/<id:entry_id>/undo/", campaigns.undo_entry, name="undo"),
    path("view-as/", members.view_as, name="view-as"),
    path("members/", members.members, name="members"),
    path("members/<id:member_id>/role/", does(change_role, inputs.MemberEdit), name="change-role"),
    path("members/<id:member_id>/remove/", members.remove_member, name="remove-member"),
    path("members/<id:member_id>/occupant/", members.hand_seat, name="hand-seat"),
    path("invitations/", members.invite, name="invite"),
    path(
        "invitations/<id:invitation_id>/revoke/",
        members.revoke_invitation,
        name="revoke-invitation",
    ),
    path("game-sessions/", game_sessions.game_sessions, name="game-sessions"),
    path("game-sessions/plan/", game_sessions.plan_game_session, name="plan-game-session"),
    path("game-sessions/open/", game_sessions.open_game_session, name="open-game-session"),
    path(
        "game-sessions/<id:session_id>/edit/",
        does(edit_game_session, inputs.GameSessionEdit),
        name="edit-game-session",
    ),
    path(
        "game-sessions/<id:session_id>/cancel/",
        game_sessions.cancel_game_session,
        name="cancel-game-session",
    ),
    path("game-sessions/<id:session_id>/handouts/", game_sessions.add_handout, name="add-handout"),
    path("handouts/<id:handout_id>/", game_sessions.handout, name="handout"),
    path(
        "handouts/<id:handout_id>/edit/",
        does(edit_handout, inputs.HandoutEdit),
        name="edit-handout",
    ),
    path("handouts/<id:handout_id>/remove/", game_sessions.remove_handout, name="remove-handout"),
]

urlpatterns = [
    path("campaigns/", campaigns.create_campaign, name="create-campaign"),
    path("join/<slug:token>/", members.join, name="join"),
    path("c/<id:campaign_id>/", include(_in_a_campaign)),
]
