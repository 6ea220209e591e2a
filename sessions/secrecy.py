from django import forms
from django.core.exceptions import ValidationError

from sessions.action import Action


class MayBeSecret(Action):
    """An action whose entry the GM can keep from the others. Pass `secret` on to `play.log`."""

    secret = forms.BooleanField(label="In secret", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["secret"] = self.fields.pop("secret")  # last in the form
        if not self.seat.is_gm:
            self.fields["secret"].widget = forms.HiddenInput()

    def clean_secret(self) -> bool:
        if self.cleaned_data["secret"]:
            if not self.seat.is_gm:
                raise ValidationError("Only the GM can do that.")
            self.count_as_preparation()
        return self.cleaned_data["secret"]
