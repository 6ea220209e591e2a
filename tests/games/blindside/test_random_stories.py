"""Whole stories, played at random with heroes coming and going."""

import random
from contextlib import suppress

import msgspec
import pytest

from characters.kinds import kinds
from games.blindside.rules import rolling, stats
from games.blindside.rules.scenes import Next
from sessions.refusals import Refusal
from tests.games.blindside import helpers as play

QUICK, SOAK = (0, 1), pytest.mark.soak


def take_turn(person, chance):
    sheet, roll = person.sheet, person.roll
    if sheet.is_dead:
        return
    if play.decision(person):
        play.decide(person, chance.choice(play.options(person)), "something", anyway=1)
    elif roll:
        changeable = rolling.changeable(roll.dice)
        if sheet.faces and rolling.takes_foresight(roll.dice) and chance.random() < 0.6:
            person.step("blindside.foresee", face=chance.choice(sheet.faces))
        elif sheet.resources_left and changeable and chance.random() < 0.2:
            person.step("blindside.reroll", resource=chance.choice(sheet.resources_left))
        else:
            play.accept(person, chance.choice(rolling.legal_pairs(roll.dice)))
    elif not sheet.why_no_regain and chance.random() < 0.2:
        person.do("blindside.regain", debility="tired", anyway=1)
    else:
        motifs = [f"m{motif.pk}" for motif in sheet.motifs[:2]]
        hinders = [f"d{each.pk}" for each in sheet.debilities if chance.random() < 0.3]
        person.do("blindside.roll", stat=chance.choice(stats.NAMES), motifs=motifs, hinders=hinders)


def come_or_go(person, chance):
    if person.hero is None:
        kept = person.player.heroes.first()
        person.do("bring_hero", hero=kept.pk) if kept else person.do("roll_hero")
    elif chance.random() < 0.5:
        person.do("take_hero_away")
    else:
        away = "" if person.hero.seating.away else "1"
        person.party.gm.do("mark_away", hero=person.hero.pk, away=away)


def move_story(party, people, chance):
    plot = play.plot(party)
    outlook = plot.outlook
    if any(party.state.open_roll(hero) for hero, _ in plot.cast) and chance.random() < 0.7:
        return
    if plot.is_deserted and not plot.living_away and chance.random() < 0.1:
        party.gm.submit("blindside.end", anyway=True)
    elif outlook.next is Next.ENDING:
        party.gm.do("blindside.end", ending="averted", anyway=1)
    elif outlook.next is Next.SURVIVORS:
        cast = [hero for hero, _ in plot.cast]
        living = [each for each in people if each.hero in cast and chance.random() < 0.9]
        party.gm.do("blindside.survivors", **play.survivors_params(party, *living))
    elif outlook.ready:
        named = {Next.DIRE_STRAITS: "dire", Next.CLIMAX: "climax"}.get(outlook.next)
        play.go(party, named or chance.choice(outlook.nodes), anyway=1)


@pytest.mark.parametrize(
    "seed", [seed if seed in QUICK else pytest.param(seed, marks=SOAK) for seed in range(8)]
)
def test_a_random_story_reaches_its_end_within_every_bound(long_party, seed):
    party, chance = long_party("blindside", seed), random.Random(seed)
    people = [party.ana, party.ben, party.gm, party.join("Cai")][: seed % 4 + 1]
    party.ana.do("roll_hero")
    play.begin(party)
    kind = kinds["blindside"]
    for _ in range(1500):
        person, luck = chance.choice(people), chance.random()
        if person.hero is None or luck < 0.04:
            come_or_go(person, chance)
        elif luck < 0.08:
            with suppress(Refusal):
                party.gm.undo(party.table.entries.exclude(marks=[]).filter(kind="roll").last())
        elif luck < 0.3:
            move_story(party, people, chance)
        else:
            take_turn(person, chance)
            # A hero file states every bound of a sheet.
            msgspec.convert(msgspec.to_builtins(kind.read(person.hero)), kind.data)
        if not play.plot(party).is_running:
            break
    plot = play.plot(party)
    assert plot.scene.name == "Climax" or plot.story.ending in (
        "Nobody survived",
        "Nobody was left",
    )
    assert plot.story.ending
