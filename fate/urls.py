from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from fate import inputs
from fate.services import aspects, building, harm, milestones, points, rest, rolling
from fate.views import rolls, sheets
from plumbing.confirmation import Confirmation

_of_a_character = [
    path("", sheets.sheet, name="fate-sheet"),
    path("print/", sheets.printable_sheet, name="fate-print"),
    path("ledgers/<slug:fate_ledger>/", sheets.ledger, name="fate-ledger"),
    path("edit/", does(building.edit_sheet, inputs.FateSheetEdit), name="fate-edit"),
    path("stunts/", does(building.write_stunt, inputs.NewStunt), name="fate-stunt"),
    path("stunts/remove/", does(building.drop_stunt, inputs.Named), name="fate-drop-stunt"),
    path("waivers/", does(building.waive, inputs.Waiver), name="fate-waive"),
    path("finish/", sheets.finish, name="fate-finish"),
    path("advances/skill/", does(milestones.advance_skill, inputs.SkillAdvance), name="fate-raise"),
    path("advances/aspect/", does(milestones.rewrite_aspect, inputs.Rewrite), name="fate-rewrite"),
    path("advances/stunt/", does(milestones.learn_stunt, inputs.NewStunt), name="fate-learn"),
    path("points/", does(points.change_points, inputs.FatePoints), name="fate-points"),
    path("compels/new/", sheets.compel_form, name="fate-compel-form"),
    path("compels/", does(points.offer_compel, inputs.NewCompel), name="fate-offer-compel"),
    path("hits/", sheets.deal_hit, name="fate-deal-hit"),
    path("concede/", does(harm.concede), name="fate-concede"),
    path("conditions/", does(harm.mark_condition, inputs.ConditionMark), name="fate-mark"),
    path("rest/", does(rest.rest_one, inputs.Resting), name="fate-rest"),
]

_of_a_roll = [
    path("", rolls.result, name="fate-roll"),
    path("oppose/", rolls.oppose, name="fate-oppose"),
    path("invoke/", rolls.invoke, name="fate-invoke"),
    path("accept/", rolls.accept, name="fate-accept"),
    path("terms/", rolls.set_terms, name="fate-terms"),
    path("settle/", does(rolling.settle, Confirmation), name="fate-settle"),
]

_of_an_aspect = [
    path("edit/", does(aspects.edit_aspect, inputs.AspectEdit), name="fate-edit-aspect"),
    path("remove/", does(aspects.remove_aspect), name="fate-remove-aspect"),
]

_of_a_compel = [
    path("", sheets.compel, name="fate-compel"),
    path("answer/", does(points.answer_compel, inputs.CompelAnswer), name="fate-answer-compel"),
    path("withdraw/", does(points.withdraw_compel), name="fate-withdraw-compel"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("skills/", does(building.add_skill, inputs.Named), name="fate-add-skill"),
    path("skills/remove/", does(building.drop_skill, inputs.Named), name="fate-drop-skill"),
    path("points/", does(points.change_gm_points, inputs.FatePoints), name="fate-gm-points"),
    path("ledger/", sheets.gm_ledger, name="fate-gm-ledger"),
    path("rest/", does(rest.rest_everyone, inputs.Resting), name="fate-rest-everyone"),
    path("milestones/", sheets.grant_milestone, name="fate-grant"),
    path("npcs/", does(building.add_quick_npc, inputs.QuickNpc), name="fate-add-npc"),
    path("characters/", sheets.start_character, name="fate-start"),
    path("characters/<id:character_id>/", include(_of_a_character)),
    path("rolls/", rolls.roll, name="fate-make-roll"),
    path("rolls/new/", rolls.roll_form, name="fate-roll-form"),
    path("rolls/odds/", rolls.odds, name="fate-odds"),
    path("rolls/<id:fate_roll_id>/", include(_of_a_roll)),
    path("aspects/", does(aspects.add_aspect, inputs.NewAspect), name="fate-add-aspect"),
    path("aspects/<id:aspect_id>/", include(_of_an_aspect)),
    path("compels/<id:compel_id>/", include(_of_a_compel)),
    path("hits/<id:hit_id>/", sheets.hit, name="fate-hit"),
    path("hits/<id:hit_id>/take/", does(harm.take_hit, inputs.HitAnswer), name="fate-take-hit"),
]

urlpatterns = [path("c/<id:campaign_id>/fate/", include(_in_a_campaign))]
