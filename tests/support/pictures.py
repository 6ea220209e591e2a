"""Makes picture files, and does for a tab what the page's script does with one."""

import io
import random
from urllib.parse import urlencode, urljoin

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from pillow_heif import register_heif_opener

from tests.support.controls import Control, controls_in, select

register_heif_opener()


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def drawn(colour="red", size=(60, 40)):
    return saved(Image.new("RGB", size, colour))


def noise(side):
    """A picture that takes up room."""
    return saved(Image.frombytes("RGB", (side, side), random.Random(side).randbytes(side**2 * 3)))


def opened(content):
    return Image.open(io.BytesIO(content))


def pixels(content):
    return opened(content).convert("RGBA").tobytes()


def send_up(person, content=None, name="photo.png"):
    file = SimpleUploadedFile(name, drawn() if content is None else content)
    return person.client.post(f"{person.party.url}pictures/", {"file": file})


def uploaded(person, content=None):
    response = send_up(person, content)
    assert response.status_code == 200, response.text
    return response.json()["upload"]


def say_with_picture(person, text="", content=None, **more):
    """The script adds the upload's key to the message box's fields."""
    response = person.post("say", text=text, upload=uploaded(person, content), **more)
    assert response.status_code == 200, response.text
    return person.party.last_entry.card.picture


def choose_picture(person, content=None, description="", **about):
    """Opens the dialog of a `hero` or a `thing`, uploads, and saves."""
    tab = person.tab()
    asker = next(
        each
        for part in tab.explore("set_picture", about)
        for each in controls_in(part)
        if each.asks == f"ask/set_picture?{urlencode(about)}"
    )
    control = Control(tab.use(asker).select("form[hx-post]")[0])  # a portrait's has no button
    (field,) = select(control.form, "[name=upload]")
    field.set("value", uploaded(person, content))
    if description:
        control.set("description", description)
    tab.use(control)


def shown_in(tab, css="[role=log] .framed img"):
    """The files that a browser would get for these images. One that it can't get fails."""
    responses = [tab.client.get(urljoin(tab.url, each.get("src"))) for each in tab.select(css)]
    assert all(each.status_code == 200 for each in responses)
    return [each.content for each in responses]
