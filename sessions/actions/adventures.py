"""Saving a table's prep as an adventure, and adding an adventure to a table."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from characters.absent import Absent
from characters.models import Adventure
from sessions.action import Action, Who
from sessions.adventures import bundles, library, shelf
from sessions.adventures.library import Arrival
from sessions.adventures.reading import Document, introduction_name
from sessions.adventures.starting import add_to
from sessions.cards import Card
from sessions.models import Kind, Note
from sessions.pictures import keeping
from sessions.refusals import Refusal, Stale
from sessions.registry import games


class KeepsAdventures(Action):
    who = Who.GM
    is_play = False
    shows = "log"

    @property
    def owner_id(self) -> int:
        assert self.seat.player_id
        return self.seat.player_id


class SaveAdventure(KeepsAdventures):
    slug = "save_adventure"
    undoable = False

    def perform(self) -> None:
        saved = library.save_table(self.state, self.owner_id)
        card = Card(
            title=f"saves {saved} as an adventure",
            detail=", ".join(saved.report.understood),
            lines=("Start it again, or download it, from the home page.",),
        )
        self.play.log(card, Kind.NOTICE, secret=True)


class AddAdventure(KeepsAdventures):
    slug = "add_adventure"
    heading = "Add an adventure"
    intro = "All of it comes to your desk, hidden. The table keeps its own settings."
    button = "Add it"
    template = "table/dialogs/add_adventure.html"

    adventure = forms.ChoiceField(label="Adventure", required=False)
    file = forms.Field(
        label="Or a file", required=False, widget=forms.FileInput({"accept": bundles.FILE_KINDS})
    )
    game = forms.CharField(required=False, widget=forms.HiddenInput)  # for read_ahead()

    @cached_property
    def on_offer(self) -> list[Adventure]:
        own = Adventure.objects.filter(owner_id=self.owner_id).defer("text")
        return [each for each in (*own, *shelf.shipped()) if each.game in ("", self.table.game)]

    def prepare(self) -> None:
        super().prepare()
        self.initial["game"] = self.table.game
        choices = [(each.ref, each.title) for each in self.on_offer]
        self.offer("adventure", [("", "Choose one"), *choices])

    @classmethod
    def read_ahead(
        cls, params: QueryDict, files: Mapping[str, Any]
    ) -> Arrival | Document | Refusal:
        """Whose the adventure is gets checked later, with the form, before any of this is used."""
        game, ref = str(params.get("game")), str(params.get("adventure", ""))
        game = game if game in games else ""
        try:
            if file := files.get("file"):
                return library.read_file(file, file.name, game)
            if not ref:
                return Refusal("Adventure: Choose one, or a file.")
            return shelf.opened(shelf.lookup(ref), game)
        except Absent:
            return Stale("That adventure is no longer here.")
        except Refusal as refusal:
            return refusal

    def perform(self, adventure: str, **_: Any) -> None:
        if isinstance(read := self.read, Refusal):
            raise read
        document = read.document if isinstance(read, Arrival) else read
        if document.game not in ("", self.table.game):
            theirs, ours = games[document.game].title, self.state.game.title
            raise Refusal(f"{document.title} is for {theirs}, and this table plays {ours}.")
        if Note.objects.at(self.table).filter(title=introduction_name(document.title)).exists():
            self.confirm(f"{document.title} is on your desk already.", "Add it again")
        if isinstance(read, Arrival):
            keeping.make_room(list(read.pictures.values()), self.owner_id)
            kept = library.keep_arrival(self.owner_id, read)
            self.play.remarks += (f"A plain note: {each}" for each in kept.report.plain_notes)
            self.play.remarks += kept.report.remarks
        else:
            kept = next(each for each in self.on_offer if each.ref == adventure)
        add_to(self.play, document, library.pictures_of(kept))
