"""Things that were here and aren't now. A page that meets one says so in a sentence."""

from typing import TypeVar

from django.http import Http404

T = TypeVar("T")


class Absent(Http404):
    status = 404

    def __init__(self, heading: str, sentence: str) -> None:
        super().__init__(heading)
        self.heading = heading
        self.sentence = sentence


class NoSuchHero(Absent):
    def __init__(self) -> None:
        super().__init__("That hero isn't here", "They have been deleted, or are someone else's.")


class NoSuchAdventure(Absent):
    def __init__(self) -> None:
        super().__init__("That adventure isn't here", "It has been deleted, or is someone else's.")


class MissingGame(Absent, KeyError):
    status = 409

    def __init__(self, slug: str) -> None:
        super().__init__(
            f"{slug.capitalize()} isn't installed on this site",
            "This needs that game, so nothing was changed. Its tables and heroes are all kept, "
            "and come back once the host installs it again.",
        )


class ByGame(dict[str, T]):
    """Something that each installed game has, by the game's slug."""

    def __missing__(self, slug: str) -> T:
        raise MissingGame(slug)
