from django.contrib.staticfiles.apps import StaticFilesConfig


class UsedStaticFiles(StaticFilesConfig):
    # Parts of django-htmx that no page loads. Some import files that it doesn't ship.
    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "*-4.*", "ext"]
