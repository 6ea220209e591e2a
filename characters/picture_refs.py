"""What a row or a card holds of a picture: enough to draw it without a query."""

import hashlib
import secrets

import msgspec

SMALL_SIDE, LARGE_SIDE = 800, 2560


def new_key() -> str:
    return secrets.token_hex(12)


def address_of(key: str) -> str:
    """Pages give only this, so knowing where a picture is served doesn't let anyone use it."""
    return hashlib.sha256(key.encode()).hexdigest()[:24]


class PictureRef(msgspec.Struct, frozen=True, omit_defaults=True):
    key: str
    width: int
    height: int
    description: str = ""

    @property
    def small(self) -> str:
        """Its address, from any page that serves pictures."""
        return f"pictures/{address_of(self.key)}-small.webp"

    @property
    def large(self) -> str:
        return f"pictures/{address_of(self.key)}.webp"

    def described(self, description: str) -> "PictureRef":
        return msgspec.structs.replace(self, description=description)
