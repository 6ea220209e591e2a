import os
import tempfile

# Keeps the tests out of a real site's data folder.
os.environ["TABLESIDE_DATA"] = os.path.join(tempfile.gettempdir(), "tableside-tests")  # noqa: PTH118

from config.settings import *  # noqa: F403

RATE_LIMITS_ON = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
