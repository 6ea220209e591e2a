import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from characters.text import tidy_line

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')


def file_name(name: str, ending: str) -> str:
    return (tidy_line(_NOT_IN_FILE_NAMES.sub(" ", name)).strip(". ") or "tableside") + ending


def download(content: str | bytes, content_type: str, name: str, ending: str) -> HttpResponse:
    """A file to save, under a name that a player typed."""
    disposition = content_disposition_header(True, file_name(name, ending))
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
