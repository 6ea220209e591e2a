"""Settings come from the environment. docs/hosting.md lists them."""

from pathlib import Path

import environ
from csp.constants import NONE, SELF

from config.data import data_folder, secret_key

env = environ.Env()

DATA_DIR = data_folder()
_package = Path(__file__).resolve().parent
# The wheel keeps templates and static files inside this package; a checkout, beside it.
ASSETS_DIR = _package if (_package / "templates").is_dir() else _package.parent

SECRET_KEY = secret_key(DATA_DIR)
DEBUG = env.bool("TABLESIDE_DEBUG", default=False)
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "daphne",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "characters",
    "sessions",
    "games.rydu",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "characters.middleware.remember_players",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.static", "sessions.templatetags.table"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "tableside.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores select_for_update, so a transaction takes the write lock up front.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {"default": {"BACKEND": "sessions.live.layer.LocalLayer"}}
RATE_LIMIT_STORAGE = "memory://"
RATE_LIMITS_ON = env.bool("TABLESIDE_RATE_LIMITS", default=True)
PUBLIC_URL = ""

AUTH_USER_MODEL = "characters.Player"
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
LOGIN_URL = "home"

USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "config.storage.StaticStorage"}}
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}},
}
