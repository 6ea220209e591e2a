"""Editing what someone else may be changing at the same moment."""

import hashlib
from typing import Any

from django import forms

from characters.inputs import ProseField
from sessions.action import Action
from sessions.refusals import Caution, Refusal

MAX_NOTE = 20_000


class EditsText(Action):
    """A note that is saved from a stale page shows the conflict, and loses neither text."""

    text = ProseField(label="Notes", rows=10, max_length=MAX_NOTE, required=False)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def start_from(self, current: str) -> None:
        self.current = current
        self.initial.update(text=current, seen=_fingerprint(current))

    def merged(self, typed: str, seen: str) -> str:
        now = _fingerprint(self.current)
        if seen == now or typed == self.current:
            return typed
        if self.params.get("anyway") != now:
            warning = f"This changed while you were writing. It now reads:\n\n{self.current}"
            raise Caution(warning, "Keep both", token=now)
        kept = set(self.current.splitlines())
        added = "\n".join(line for line in typed.splitlines() if not line or line not in kept)
        both = f"{self.current}\n\n{added.strip()}".strip()
        if len(both) > MAX_NOTE:
            raise Refusal(f"Together the two texts are over {MAX_NOTE} characters.")
        return both


class Corrects(Action):
    """A form of present values. Only the fields that its user changed are written back.

    Otherwise a correction typed during someone's roll would put their old Luck back.
    """

    def start_from(self, **values: Any) -> None:
        self.initial.update(values)
        for name in values:
            self.fields[name].show_hidden_initial = True

    def corrections(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
