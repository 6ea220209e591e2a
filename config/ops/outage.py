"""What this process knows of PostgreSQL's health. `postgresql/lock.py` keeps the watch."""

import threading

SILENCE_SECONDS = 5

is_serving = threading.Event()

# Clear from when the site's lock is lost until it is held again.
is_over = threading.Event()
is_over.set()
