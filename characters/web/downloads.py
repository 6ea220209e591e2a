import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from characters.text import tidy_line

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')


def download(content: str | bytes, content_type: str, name: str, ending: str) -> HttpResponse:
    """A file to save, under a name that a player typed."""
    stem = tidy_line(_NOT_IN_FILE_NAMES.sub(" ", name)).strip(". ") or "tableside"
    disposition = content_disposition_header(True, stem + ending)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
