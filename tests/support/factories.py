import factory

from characters.models import Player


class PlayerFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Player

    name = factory.Sequence("Guest {}".format)
    password = factory.django.Password(None)
