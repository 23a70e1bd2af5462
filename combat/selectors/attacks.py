from combat.inputs import Aim
from encounters.fight import Fight
from rulebook.combat import Preview, preview
from rulebook.combat.commands import Attack


def attack_preview(fight: Fight, aim: Aim) -> Preview:
    return preview(fight.state, fight.seat, fight.company, Attack(**aim.model_dump()))
