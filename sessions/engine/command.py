"""The one path that a seat's every action takes."""

from typing import NamedTuple

from django.http import Http404, QueryDict

from characters.db.prepared import fetch
from sessions.action import Action, cleaned
from sessions.dice import Dice
from sessions.drawing import updates
from sessions.engine import play_sessions
from sessions.engine.commit import playing
from sessions.models import Step
from sessions.registry import find_control
from sessions.state import locked


class Outcome(NamedTuple):
    update: str  # HTML for the actor's page
    redirect: str = ""


def run(
    table_slug: str,
    player_id: int | None,
    action_slug: str,
    params: QueryDict,
    *,
    key: str,
    revision: int = 0,
    dice: Dice | None = None,
) -> Outcome:
    """Performs an action, or raises Refusal having changed nothing."""
    with locked(slug=table_slug) as state:
        seat = state.seat_of(player_id)
        kind = find_control(state.table.game, action_slug)
        if kind is None or not issubclass(kind, Action):
            raise Http404
        if fetch(Step, key=key, table_id=state.table.pk):
            return Outcome(updates.since(state, seat, revision))

        action = kind(state, seat, params, sent=True)
        values = cleaned(action)
        actor = None if action.anonymous else seat
        with playing(state, actor, key=key, dice=dice, undoable=action.undoable) as play:
            if action.is_play:
                play_sessions.keep_current(play)
            action.play = play
            action.perform(**values)
    return Outcome(play.updates.get(seat.pk, ""), action.redirect)
