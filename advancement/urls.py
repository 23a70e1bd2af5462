from django.urls import URLPattern, URLResolver, include, path

from advancement import views

_of_a_character = [
    path("advances/", views.advances, name="advances"),
    path("advances/ask/", views.ask, name="ask-advance"),
    path("sorcery/", views.sorcery, name="sorcery"),
    path("sorcery/uses/", views.use, name="use-sorcery"),
]

_of_a_request = [
    path("approve/", views.approve, name="approve-advance"),
    path("decline/", views.decline, name="decline-advance"),
    path("withdraw/", views.withdraw, name="withdraw-advance"),
    path("refund/", views.refund, name="refund-advance"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("characters/<id:character_id>/", include(_of_a_character)),
    path("advances/", views.advance_queue, name="advance-queue"),
    path("advances/<id:advance_id>/", include(_of_a_request)),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
