from django.urls import include, path

from campaign.access import does
from tie_web import inputs
from tie_web.services import arranging
from tie_web.views import panels, questions, web

_in_a_campaign = [
    path("web/", web.web, name="web"),
    path("web/data/", web.data, name="web-data"),
    path("web/arrangement/", does(arranging.arrange, inputs.Moves), name="arrange-web"),
    path("web/arrangement/forget/", web.forget_arrangement, name="forget-arrangement"),
    path("web/ties/", web.table, name="web-table"),
    path("web/ties/edit/", web.edit_ties, name="edit-ties"),
    path("web/people/<id:character_id>/", panels.person, name="web-person"),
    path("web/tie/", panels.tie, name="web-tie"),
    path("web/history/", panels.changes, name="web-history"),
    path("web/questions/", questions.questions, name="web-questions"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
