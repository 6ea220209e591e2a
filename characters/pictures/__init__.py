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
    large: bytes

    @property
    def size(self) -> int:
        return len(self.small) + len(self.large)


def decode(file: IO[bytes]) -> Decoded:
    """It can take seconds, so call it with no lock held, on a route in `bodies.SLOW`."""
    from characters.pictures import decoding

    return decoding.decode(file)


def as_named(webp: bytes, name: str) -> bytes:
    from characters.pictures import decoding

    return decoding.as_named(webp, name)
