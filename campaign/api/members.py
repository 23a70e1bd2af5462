from accounts.models import User
from campaign.inputs import MemberEdit, NewInvitation, Occupant
from campaign.selectors import members as selectors
from campaign.selectors.campaigns import CampaignCard, campaign_card
from campaign.selectors.members import InvitationCard, MemberCard
from campaign.services import members as services
from campaign.services import seats
from campaign.viewer import Viewer


def list_members(viewer: Viewer) -> list[MemberCard]:
    return selectors.member_cards(viewer)


def change_role(viewer: Viewer, body: MemberEdit, member_id: str) -> MemberCard:
    return selectors.member_card(services.change_role(viewer, member_id, body))


def remove_member(viewer: Viewer, member_id: str) -> None:
    """A GM removes anyone. Anyone may leave."""
    services.remove_member(viewer, member_id)


def hand_seat(viewer: Viewer, body: Occupant, member_id: str) -> MemberCard:
    """Gives an empty seat, with its Heroes and what it knows, to another member."""
    return selectors.member_card(seats.hand_seat(viewer, member_id, body))


def list_invitations(viewer: Viewer) -> list[InvitationCard]:
    return selectors.invitation_cards(viewer)


def invite(viewer: Viewer, body: NewInvitation) -> InvitationCard:
    return selectors.invitation_card(services.invite(viewer, body))


def revoke_invitation(viewer: Viewer, invitation_id: str) -> None:
    services.revoke_invitation(viewer, invitation_id)


def join(user: User, token: str) -> CampaignCard:
    """The token is the last part of an invitation's link."""
    member = services.join(user, token)
    return campaign_card(Viewer(member.campaign, member))
