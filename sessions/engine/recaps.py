"""What a session came to. Only what the whole table saw, and didn't undo, counts."""

from collections import defaultdict

from django.db.models import Q

from characters import history
from characters.models import Hero, HeroEvent
from sessions.cards import Card, HeroChange, Recap
from sessions.models import Audience, Kind, PlaySession

MAX_LISTED = 20


def of(session: PlaySession) -> Recap:
    public = session.entries.filter(audience=Audience.EVERYONE, undone=False)
    scenes = public.filter(kind=Kind.SCENE).values_list("card", flat=True)
    latest = list(scenes.order_by("-pk")[:MAX_LISTED])[::-1]
    meetings = public.filter(card__has_key="met").values_list("card", flat=True)
    foes = dict.fromkeys(foe for card in meetings for foe in card.met)
    rolls = public.filter(Q(kind=Kind.ROLL) | Q(card__has_key="dice"))
    faces = "".join(rolls.values_list("faces", flat=True))
    return Recap(
        scenes=tuple(map(_scene_name, latest)),
        earlier_scenes=scenes.count() - len(latest),
        foes=tuple(foes),
        heroes=_hero_changes(session),
        faces=tuple(faces.count(face) for face in "123456") if faces else (),
    )


def last_told(session: PlaySession) -> Recap | None:
    """The recap that a session ended with."""
    ending = session.entries.filter(kind=Kind.SESSION, card__has_key="recap").last()
    return ending.card.recap if ending else None


def _scene_name(card: Card) -> str:
    return f"{card.title} ({card.detail})" if card.detail else card.title


def _hero_changes(session: PlaySession) -> tuple[HeroChange, ...]:
    events: dict[int, list[HeroEvent]] = defaultdict(list)
    for event in HeroEvent.objects.filter(play_session_id=session.pk):
        events[event.hero_id].append(event)
    seated = list(session.table.seatings.values_list("hero_id", flat=True))
    heroes = Hero.objects.filter(Q(pk__in=list(events)) | Q(pk__in=seated))
    told = {hero.pk: _change_of(hero.name, events[hero.pk]) for hero in heroes}
    gone: dict[str, int] = {}
    for pk, change in sorted(told.items()):
        if change.is_new and change.name in gone:
            # A copy that took a hero's place is the same person in the story.
            original = told.pop(gone.pop(change.name))
            told[pk] = original.but(changes=original.changes + change.changes)
        if pk not in seated:
            gone[change.name] = pk
    return tuple(told.values())


def _change_of(name: str, events: list[HeroEvent]) -> HeroChange:
    is_new = bool(events) and history.is_creation(events[0])
    net = history.net_change(history.since_creation(events) if is_new else events)
    return HeroChange(name, is_new, history.in_words(net))
