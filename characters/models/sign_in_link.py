import hashlib
import secrets
from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from characters.models.player import Player


class SignInLink(models.Model):
    """Signs a browser in, once. Only a digest is stored, so a backup holds no working link."""

    DEVICE_MINUTES = 10
    RECOVERY_HOURS = 24

    player = models.ForeignKey(Player, models.CASCADE, related_name="sign_in_links")
    digest = models.CharField(max_length=64, unique=True)
    recovery = models.BooleanField(help_text="The host made it, so it may set a new password.")
    expires_at = models.DateTimeField()

    @classmethod
    def issue(cls, player: Player, *, recovery: bool = False) -> str:
        """The path of a new link, which replaces the player's last one of its kind."""
        token, now = secrets.token_hex(16), timezone.now()
        replaced = models.Q(player=player, recovery=recovery)
        cls.objects.filter(replaced | models.Q(expires_at__lt=now)).delete()
        minutes = cls.RECOVERY_HOURS * 60 if recovery else cls.DEVICE_MINUTES
        expiry = now + timedelta(minutes=minutes)
        cls.objects.create(
            player=player, digest=_digest(token), recovery=recovery, expires_at=expiry
        )
        return reverse("sign_in_link", args=[token])

    @classmethod
    def find(cls, token: str) -> "SignInLink | None":
        live = cls.objects.filter(digest=_digest(token), expires_at__gt=timezone.now())
        return live.select_related("player").first()

    def spend(self) -> bool:
        """True for exactly one caller, however many race."""
        return bool(SignInLink.objects.filter(pk=self.pk).delete()[0])


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
