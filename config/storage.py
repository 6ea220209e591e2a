from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        # `tableside serve` collects the files. Under `manage.py runserver` they keep their names.
        return self.hashed_files.get(name, name)
