from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from fate.api import rolls, sheets, trouble
from plumbing.api import Created

_of_a_character = [
    path("", resource(get=sheets.get_fate_sheet, patch=sheets.edit_fate_sheet)),
    path("stunts/", resource(post=sheets.write_stunt)),
    path("stunts/remove/", resource(post=sheets.drop_stunt)),
    path("waivers/", resource(post=sheets.waive_fate_problem)),
    path("finish/", resource(post=sheets.finish_fate_character)),
    path("ledgers/<slug:fate_ledger>/", resource(get=sheets.list_fate_ledger)),
    path("advances/skill/", resource(post=sheets.advance_fate_skill)),
    path("advances/aspect/", resource(post=sheets.rewrite_aspect)),
    path("advances/stunt/", resource(post=sheets.learn_stunt)),
    path("points/", resource(post=trouble.change_fate_points)),
    path("compels/", resource(post=Created(trouble.offer_compel))),
    path("hits/", resource(post=Created(trouble.deal_hit))),
    path("concede/", resource(post=trouble.concede)),
    path("conditions/", resource(post=trouble.mark_condition)),
    path("rest/", resource(post=trouble.rest_character)),
]

_of_a_roll = [
    path("", resource(get=rolls.get_fate_roll)),
    path("oppose/", resource(post=rolls.oppose_fate_roll)),
    path("invoke/", resource(post=rolls.invoke_aspect)),
    path("accept/", resource(post=rolls.accept_fate_roll)),
    path("terms/", resource(post=rolls.set_fate_terms)),
    path("settle/", resource(post=rolls.settle_fate_roll)),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("", resource(get=sheets.get_fate_table)),
    path("skills/", resource(post=sheets.add_fate_skill)),
    path("skills/remove/", resource(post=sheets.drop_fate_skill)),
    path("points/", resource(post=trouble.change_gm_fate_points)),
    path("ledger/", resource(get=sheets.list_gm_fate_ledger)),
    path("rest/", resource(post=trouble.rest_everyone)),
    path("milestones/", resource(post=sheets.grant_milestone)),
    path("npcs/", resource(get=sheets.list_fate_npcs, post=Created(sheets.add_fate_npc))),
    path(
        "characters/",
        resource(get=sheets.list_fate_crew, post=Created(sheets.start_fate_character)),
    ),
    path("characters/<id:character_id>/", include(_of_a_character)),
    path("rolls/", resource(get=rolls.list_open_fate_rolls, post=Created(rolls.make_fate_roll))),
    path("rolls/odds/", resource(get=rolls.get_fate_odds)),
    path("rolls/<id:fate_roll_id>/", include(_of_a_roll)),
    path("aspects/", resource(get=rolls.list_scene_aspects, post=Created(rolls.add_scene_aspect))),
    path(
        "aspects/<id:aspect_id>/",
        resource(patch=rolls.edit_scene_aspect, delete=rolls.remove_scene_aspect),
    ),
    path("compels/", resource(get=trouble.list_waiting_compels)),
    path("compels/<id:compel_id>/", resource(get=trouble.get_compel)),
    path("compels/<id:compel_id>/answer/", resource(post=trouble.answer_compel)),
    path("compels/<id:compel_id>/withdraw/", resource(post=trouble.withdraw_compel)),
    path("hits/", resource(get=trouble.list_waiting_hits)),
    path("hits/<id:hit_id>/", resource(get=trouble.get_hit)),
    path("hits/<id:hit_id>/take/", resource(post=trouble.take_hit)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/fate/", include(_in_a_campaign))]
