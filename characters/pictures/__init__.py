"""Reading the pictures that people bring. docs/hosting.md lists the limits."""

from typing import IO, NamedTuple

MEGABYTE = 1024 * 1024
MAX_BYTES = 25 * MEGABYTE
MAX_PIXELS = 100_000_000
KINDS = "a JPEG, PNG, HEIC, WebP, AVIF, GIF or BMP"
DESCRIPTION_LENGTH = 500


class BadPicture(Exception):
    """A sentence that names the cause."""


class Decoded(NamedTuple):
    width: int
    height: int
    small: bytes
    large: bytes  # empty if `small` is the whole picture

    @property
    def size(self) -> int:
        return len(self.small) + len(self.large)


def decode(file: IO[bytes]) -> Decoded:
    """It can take seconds, so call it with no lock held, on a route in `bodies.SLOW`."""
    from characters.pictures.child import child

    file.seek(0)
    content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise BadPicture(
            f"That file is too large: a picture is {MAX_BYTES // MEGABYTE} MB at most."
        )
    if not content:
        raise BadPicture("That file is empty.")
    return child.call("decode", content)


def as_named(webp: bytes, name: str) -> bytes:
    """A stored picture as a PNG or a JPEG, if that is what its name promises."""
    from characters.pictures.child import child

    suffix = name.rpartition(".")[2].lower()
    return child.call("convert", webp, suffix) if suffix in ("png", "jpg", "jpeg") else webp
