from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from characters import rates
from characters.guests import player_for, signed_in
from characters.inputs import LineField
from sessions.games import games
from sessions.seating import start_table


class NameForm(forms.Form):
    name = LineField(label="Your name", error_messages={"required": "Type a name to go by."})


class StartForm(NameForm):
    game = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in games])


def home(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    form = StartForm(request.POST or None, initial={"name": player.name if player else ""})
    status = 422 if form.is_bound else 200
    if form.is_valid():
        name = form.cleaned_data["name"]
        try:
            rates.spend("new tables", rates.address(request))
            game = games[form.cleaned_data["game"]]
            return redirect(start_table(player_for(request, name), name, game))
        except rates.TooFast as refusal:
            form.add_error("name", str(refusal))
            status = 429
    context = {"form": form, "games": games.values()}
    if player:
        seats = player.seats.taken().select_related("table__session").order_by("-table__played_at")
        context["seats"] = [seat for seat in seats if not seat.table.archived]
        context["archived"] = [seat for seat in seats if seat.table.archived]
        context["heroes"] = player.heroes.filter(retired=False).select_related("seating__table")
    return render(request, "site/home.html", context, status=status)


def rules(request: HttpRequest, game: str) -> HttpResponse:
    if game not in games:
        raise Http404
    return render(request, f"{game}/rules.html", {"game": games[game]})
