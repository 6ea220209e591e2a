from django.urls import path

from sessions.views import home, invites, live, table

urlpatterns = [
    path("", home.home, name="home"),
    path("rules/<slug:game>/", home.rules, name="rules"),
    path("join/<slug:token>", invites.join, name="join"),
    path("watch/<slug:token>", invites.watch, name="watch"),
    path("t/<slug:slug>/", table.page, name="table"),
    path("t/<slug:slug>/log", table.earlier_entries),
    path("t/<slug:slug>/panel/<slug:panel_id>", table.panel),
    path("t/<slug:slug>/ask/<str:control>", table.dialog),
    path("t/<slug:slug>/do/<str:action>", live.act, name="act"),
    path("t/<slug:slug>/updates/<slug:page>", live.poll),
]
