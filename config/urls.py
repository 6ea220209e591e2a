from django.urls import include, path

from config.health import healthz

urlpatterns = [
    path("healthz", healthz),
    path("", include("characters.urls")),
    path("", include("sessions.urls")),
]

handler500 = "config.health.server_error"
