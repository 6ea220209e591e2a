"""What a row or a card holds of a picture: enough to draw it without a query."""

import hashlib
import re
import secrets

import msgspec

SMALL_SIDE, LARGE_SIDE = 800, 2560

PIN = re.compile(r"#picture-([0-9a-f]{24})-([1-9][0-9]{0,3})x([1-9][0-9]{0,3})")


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

    @property
    def pin(self) -> str:
        """Follows a file's name in a text, to say which picture the name stands for."""
        return f"#picture-{self.key}-{self.width}x{self.height}"

    @classmethod
    def pinned_in(cls, text: str) -> "PictureRef | None":
        found = PIN.search(text)
        return cls(found[1], int(found[2]), int(found[3])) if found else None


def unpinned(text: str) -> str:
    return PIN.sub("", text)
