from django.urls import URLPattern, URLResolver, include, path

from builder import inputs, views
from builder.services import approving
from campaign.access import does

_of_a_character = [
    path("", views.builder, name="builder"),
    path("choices/", views.choose, name="choose"),
    path("archetype/", views.take_archetype, name="take-archetype"),
    path("submit/", views.submit, name="submit-draft"),
    path("return/", views.send_back, name="return-draft"),
    path("waivers/", does(approving.waive, inputs.Waiver), name="waive"),
    path("approve/", views.approve, name="approve-draft"),
    path("quick-stats/", views.give_quick_stats, name="give-quick-stats"),
    path("quick-stats/new/", views.quick_npc_form, name="quick-stats-form"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("drafts/", views.start_hero, name="start-hero"),
    path("drafts/<id:character_id>/", include(_of_a_character)),
    path("hero-files/", views.import_hero, name="import-hero"),
    path("quick-npcs/", views.add_quick_npc, name="add-quick-npc"),
    path("quick-npcs/new/", views.quick_npc_form, name="quick-npc-form"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
