from django.db import Error
from django.http import HttpRequest, HttpResponse

from sessions.models import Table


def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Table.objects.exists()
    except Error:
        return HttpResponse("The database is unavailable.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
