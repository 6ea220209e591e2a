"""Form fields for what people type."""

from typing import Any

from django import forms

from characters.text import NAME_LENGTH, PROSE_LENGTH, cannot_fit, tidy_line, tidy_prose


def worth_tidying(field: forms.CharField, value: Any) -> str:
    """The value as text. One that could never fit is refused before any work is spent on it."""
    text = "" if value in field.empty_values else str(value)
    if field.max_length and cannot_fit(text, field.max_length):
        field.run_validators(text)
    return text


class Suggesting(forms.TextInput):
    """A text box that offers a list and accepts anything."""

    def __init__(self, suggestions: tuple[str, ...]) -> None:
        super().__init__({"autocomplete": "off"})
        self.suggestions = suggestions

    def build_attrs(self, base_attrs: Any, extra_attrs: Any = None) -> dict[str, Any]:
        attrs = super().build_attrs(base_attrs, extra_attrs)
        return attrs | {"list": f"{attrs.get('id')}-list"} if self.suggestions else attrs


class LineField(forms.CharField):
    def __init__(
        self, *, max_length: int = NAME_LENGTH, suggestions: tuple[str, ...] = (), **options: Any
    ) -> None:
        options.setdefault("widget", Suggesting(suggestions))
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return tidy_line(worth_tidying(self, value))

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # With maxlength, a browser would cut a long paste short without a word.
        return {}


class ProseField(LineField):
    def __init__(self, *, max_length: int = PROSE_LENGTH, rows: int = 4, **options: Any) -> None:
        super().__init__(max_length=max_length, widget=forms.Textarea({"rows": rows}), **options)

    def to_python(self, value: Any) -> str:
        return tidy_prose(worth_tidying(self, value))
