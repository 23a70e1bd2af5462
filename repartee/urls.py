from django.urls import URLPattern, URLResolver, include, path

from repartee import views

_of_a_roll = [
    path("", views.result, name="repartee-result"),
    path("word/", views.give_last_word, name="repartee-word"),
    path("drama-die/", views.spend_on_etiquette, name="spend-on-etiquette"),
    path("accept/", views.accept_etiquette, name="accept-etiquette"),
    path("tell/", views.tell, name="repartee-tell"),
    path("reputation/", views.pay_reputation, name="pay-reputation"),
    path("undo/", views.take_back, name="repartee-undo"),
]
_of_a_character = [
    path("standing/", views.standing, name="repartee-standing"),
    path("standing/end/", views.end_lasting, name="end-lasting"),
    path("befriending/", views.befriend, name="befriending"),
    path("befriending/done/", views.put_offer_aside, name="befriending-done"),
]
_in_a_campaign: list[URLPattern | URLResolver] = [
    path("repartee/", views.roll, name="repartee"),
    path("repartee/new/", views.form, name="repartee-form"),
    path("repartee/outlook/", views.odds, name="repartee-outlook"),
    path("repartee/reputation/", views.reputation_owed, name="reputation-owed"),
    path("repartee/proposals/", views.propose, name="propose-repartee"),
    path("repartee/proposals/<id:proposal_id>/decline/", views.decline, name="decline-proposal"),
    path("rolls/<id:roll_id>/repartee/", include(_of_a_roll)),
    path("characters/<id:character_id>/", include(_of_a_character)),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
