"""What the dialog opens with."""

from dataclasses import dataclass

from django.http import Http404

from campaign.viewer import Viewer
from characters.selectors.characters import can_play, visible_characters, visible_heroes
from repartee.inputs import Opening, ReparteeRequest
from repartee.selectors.outlook import Outlook, outlook
from repartee.selectors.proposals import (
    ProposalCard,
    proposal_card,
    waiting_proposal,
    waiting_proposals,
)
from rulebook.names import sort_key
from rulebook.refusal import Refusal
from rulebook.repartee.attempt import Move

Choices = list[tuple[str, str]]


@dataclass
class Dialog:
    """`start` is None until there is both a Hero and an NPC."""

    heroes: Choices
    npcs: Choices
    hero: str | None
    npc: str | None
    action: Move
    answering: ProposalCard | None
    sent: list[ProposalCard]
    start: ReparteeRequest | None = None
    outlook: Outlook | None = None
    problem: str = ""


def dialog_for(viewer: Viewer, opening: Opening) -> Dialog:
    answering, intent = None, {}
    if opening.proposal:
        answering = proposal_card(viewer, waiting_proposal(viewer, opening.proposal))
        intent = answering.intent.model_dump()
    people = visible_characters(viewer).filter(kind="npc").values_list("uid", "name")
    dialog = Dialog(
        heroes=[(h.uid, h.name) for h in visible_heroes(viewer) if can_play(viewer, h)],
        npcs=sorted(people, key=lambda person: sort_key(person[1])),
        hero=opening.hero or intent.get("hero"),
        npc=opening.npc or intent.get("npc"),
        action=opening.action or intent.get("action") or "inquire",
        answering=answering,
        sent=[] if viewer.is_gm else [proposal_card(viewer, p) for p in waiting_proposals(viewer)],
    )
    if dialog.npc and dialog.npc not in dict(dialog.npcs):
        raise Http404
    if dialog.hero is None and dialog.heroes:
        dialog.hero = dialog.heroes[0][0]
    if dialog.hero and dialog.npc:
        # A proposal's choices belong to its action, so another action starts afresh.
        kept = intent if intent.get("action") == dialog.action else {"note": intent.get("note", "")}
        who = {"hero": dialog.hero, "npc": dialog.npc, "action": dialog.action}
        dialog.start = ReparteeRequest(**kept | who)
        try:
            dialog.outlook = outlook(viewer, dialog.start)
        except Refusal as refusal:
            dialog.problem = refusal.message
    return dialog
