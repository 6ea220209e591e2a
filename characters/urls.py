from django.urls import path

from characters.views import devices, export, pictures

urlpatterns = [
    path("heroes/<int:pk>/export", export.export, name="export_hero"),
    path("account/device", devices.another_device, name="another_device"),
    *pictures.urls,
]
