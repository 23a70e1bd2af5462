from collections.abc import Iterable

from campaign.actions import Action
from campaign.audience import GM_ONLY
from campaign.fields import arrow, check_unchanged
from campaign.models import EntryKind
from campaign.writing import Write, writes
from characters.models import Character
from characters.selectors.characters import find_character
from characters.services.characters import enlist
from intrigue.inputs import CirclesEdit, NewNpc, listed
from intrigue.models import Circle, Placement
from intrigue.quotas import CIRCLES
from intrigue.selectors.cast import circles_of, visible_placements
from rulebook.names import fold


@writes("gm")
def add_npc(write: Write, new: NewNpc) -> Character:
    npc = Character(campaign=write.campaign, kind=Character.Kind.NPC, name=new.name, role=new.role)
    with Action(write, EntryKind.CHANGE, f"{new.name} joins the cast", GM_ONLY) as action:
        enlist(action, [npc])
        place(action, [(npc, name, "") for name in listed(new.circles)])
    return npc


@writes("gm")
def set_circles(write: Write, character_id: str, edit: CirclesEdit) -> Character:
    character, names = find_character(write, character_id), listed(edit.circles)
    before, after = ", ".join(circles_of(write, character)), ", ".join(names)
    check_unchanged("circles", "the circles", before, after, edit.seen)
    with Action(write, EntryKind.CHANGE, character.name) as action:
        for placement in visible_placements(write).filter(character=character):
            if fold(placement.circle.name) not in map(fold, names):
                action.set(placement, "removed", True)
        place(action, [(character, name, "") for name in names])
        action.say(f"Circles {arrow(before, after)}", GM_ONLY)
    return character


def place(action: Action, wanted: Iterable[tuple[Character, str, str]]) -> None:
    """Puts each person in the named circle, at a position, unless they are in it already."""
    campaign = action.write.campaign
    circles = {fold(circle.name): circle for circle in Circle.within(campaign)}
    placed = set(visible_placements(action.write).values_list("character", "circle"))
    placements = []
    for character, name, position in wanted:
        if fold(name) not in circles:
            CIRCLES.check(len(circles) + 1)
            circles[fold(name)] = Circle.objects.create(campaign=campaign, name=name)
        circle = circles[fold(name)]
        if (character.pk, circle.pk) not in placed:
            placed.add((character.pk, circle.pk))
            placements.append(
                Placement(campaign=campaign, character=character, circle=circle, position=position)
            )
            action.created(placements[-1])
    Placement.objects.bulk_create(placements)
