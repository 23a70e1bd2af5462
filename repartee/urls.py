from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from repartee import inputs, views
from repartee.services import aftermath, etiquette, lasting, proposals, results

_of_a_roll = [
    path("", views.result, name="repartee-result"),
    path("word/", does(results.give_last_word, inputs.LastWord), name="repartee-word"),
    path("drama-die/", does(etiquette.spend_drama_die, inputs.Spending), name="spend-on-etiquette"),
    path("accept/", does(etiquette.accept), name="accept-etiquette"),
    path("tell/", views.tell, name="repartee-tell"),
    path("reputation/", does(results.pay_reputation), name="pay-reputation"),
    path("undo/", does(aftermath.take_back), name="repartee-undo"),
]
_of_a_character = [
    path("standing/", views.standing, name="repartee-standing"),
    path("standing/end/", does(lasting.end_mark, inputs.Ending), name="end-lasting"),
    path("befriending/", views.befriend, name="befriending"),
    path("befriending/done/", does(lasting.put_offer_aside), name="befriending-done"),
]
_in_a_campaign: list[URLPattern | URLResolver] = [
    path("repartee/", views.roll, name="repartee"),
    path("repartee/new/", views.form, name="repartee-form"),
    path("repartee/outlook/", views.odds, name="repartee-outlook"),
    path("repartee/reputation/", views.reputation_owed, name="reputation-owed"),
    path("repartee/proposals/", views.propose, name="propose-repartee"),
    path(
        "repartee/proposals/<id:proposal_id>/decline/",
        does(proposals.decline, inputs.Declining),
        name="decline-proposal",
    ),
    path("rolls/<id:roll_id>/repartee/", include(_of_a_roll)),
    path("characters/<id:character_id>/", include(_of_a_character)),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
