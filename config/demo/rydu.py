"""Two heroes, four rooms down, in the middle of a fight."""

from config.demo.stage import Actor
from games.rydu.models import Foe


def play() -> None:
    gm = Actor.starting("rydu", "The GM", "The Drowned Stair")
    kitsa, tekan = gm.invite("Kitsa"), gm.invite("Tekan")
    kitsa.do(
        "make_hero",
        name="Kitsa Klarot",
        main_trait="cunning brawny warrior",
        second_trait="smooth talker",
        third_trait="puzzles are my thing",
        quirk="Volatile",
    )
    tekan.do(
        "make_hero",
        name="Tekan Hune",
        main_trait="sneaky klepto trap expert",
        second_trait="eye for antiquities",
        third_trait="annoying but loyal friend",
    )
    warrior, sneak = kitsa.sheet.traits[0].pk, tekan.sheet.traits[0].pk

    gm.do("rydu.start_dungeon", 2, 4, 6)
    gm.say("The ferryman won't go past the first landing. Below, something drips.")
    gm.do("rydu.go", 4, 1, 1, 3, 2, square="1,1,0")
    kitsa.do("rydu.roll", 6, 6, 6, trait=warrior, attempt="haul the burning door off its hinges")
    kitsa.step("rydu.pick", die=0)
    gm.do("rydu.go", 2, 4, 1, 2, 5, square="1,1,-1")
    gm.do("rydu.search", 1, 5)
    gm.follow_up()
    gm.say("The stair ends in black water. Something thorned has grown across the only door.")
    gm.do("rydu.go", 3, 1, 6, 1, 6, square="1,2,-1")
    gm.follow_up()

    tekan.do("rydu.roll", 2, 5, 1, trait=sneak, attempt="find a way around")
    tekan.step("rydu.pick", die=1)
    tekan.follow_up(4)
    kitsa.do("rydu.take_harm", trait=warrior, dice=1, note="thorn in the sword arm")
    kitsa.say("No time for clever. I wade in and start hacking.")
    foe = gm.state.rows(Foe)[0]
    kitsa.do("rydu.roll", 6, 4, trait=warrior, aim=f"foe-{foe.pk}")
    tekan.do("rydu.give_luck", 2, hero=kitsa.sheet.hero.pk, ticket=kitsa.roll.ticket)
