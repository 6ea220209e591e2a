from django.db import models


class Presence(models.Model):
    """An open page. It is a row so that every server process sees it."""

    page = models.CharField(max_length=64, primary_key=True)
    # Plain numbers: a heartbeat may land just after its seat or table has gone.
    table_id = models.BigIntegerField(db_index=True)
    seat_id = models.BigIntegerField()
    expires_at = models.DateTimeField(db_index=True)
