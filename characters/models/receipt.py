from django.db import models
from django.utils import timezone

from characters.models.player import Player


class Receipt(models.Model):
    """One press of a plain form, so that its repeat gets the same answer and does nothing."""

    press = models.CharField(max_length=64, primary_key=True, help_text="A digest of all it sent.")
    browser = models.CharField(max_length=64, help_text="A digest of its CSRF cookie.")
    location = models.TextField(blank=True, help_text="Where it led. Blank while it is at work.")
    signed_in = models.ForeignKey(Player, models.CASCADE, null=True, related_name="receipts")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
