from django.urls import include, path

from campaign.access import KEY_PARAMETER
from campaign.access import campaign_resource as resource
from campaign.api import campaigns, members
from campaign.api import game_sessions as sessions
from plumbing import api
from plumbing.api import Created

_in_a_campaign = [
    path("", resource(get=campaigns.get_campaign, patch=campaigns.edit_campaign)),
    path("options/", resource(get=campaigns.get_options, patch=campaigns.edit_options)),
    path("rules/", resource(get=campaigns.list_rules)),
    path("clock/", resource(post=campaigns.advance_clock)),
    path("chat/", resource(post=Created(campaigns.send_chat))),
    path("links/reveal/", resource(post=campaigns.reveal_links)),
    path("log/<id:entry_id>/undo/", resource(post=campaigns.undo_entry)),
    path("waiting/", resource(get=campaigns.list_waiting)),
    path("live/", resource(get=campaigns.listen), name="live"),
    path("members/", resource(get=members.list_members)),
    path(
        "members/<id:member_id>/", resource(patch=members.change_role, delete=members.remove_member)
    ),
    path("members/<id:member_id>/occupant/", resource(post=members.hand_seat)),
    path("invitations/", resource(get=members.list_invitations, post=Created(members.invite))),
    path("invitations/<id:invitation_id>/", resource(delete=members.revoke_invitation)),
    path(
        "game-sessions/",
        resource(get=sessions.list_game_sessions, post=Created(sessions.plan_game_session)),
    ),
    path("game-sessions/open/", resource(post=sessions.open_game_session)),
    path(
        "game-sessions/<id:session_id>/",
        resource(
            get=sessions.get_game_session,
            patch=sessions.edit_game_session,
            delete=sessions.cancel_game_session,
        ),
    ),
    path(
        "game-sessions/<id:session_id>/handouts/",
        resource(get=sessions.list_handouts, post=Created(sessions.add_handout)),
    ),
    path(
        "handouts/<id:handout_id>/",
        resource(
            get=sessions.get_handout, patch=sessions.edit_handout, delete=sessions.remove_handout
        ),
    ),
    path(
        "handouts/<id:handout_id>/picture/",
        resource(get=sessions.get_handout_picture),
        name="api-handout-picture",
    ),
]

urlpatterns = [
    path(
        "campaigns/",
        api.resource(
            api.the_request,
            (KEY_PARAMETER,),
            get=campaigns.list_campaigns,
            post=Created(campaigns.create_campaign),
        ),
    ),
    path("campaigns/<id:campaign_id>/", include(_in_a_campaign)),
    path("join/<slug:token>/", api.resource(post=members.join)),
]
