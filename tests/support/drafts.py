"""Filling a form in, where the server may redraw it after each choice (`data-draft`)."""

from copy import deepcopy

from tests.support.controls import NotOffered, controls_in, parse, select

MOST_TAPS = 3


def fill(tab, control, changes):
    """Makes the changes, and returns the control as it then stands."""
    if control.form is not None and "data-draft" in control.form.attrib:
        for name, value in changes.items():
            if name in control.fixed:
                control.set(name, value)
        control = _choose_one_by_one(tab, control, changes)
    for name, value in changes.items():
        control.set(name, value)
    return control


def _choose_one_by_one(tab, control, changes):
    """Typing redraws nothing, and a choice may only appear once another has been made."""
    chosen = {}
    for name in sorted(changes, key=lambda name: not control.has(name)):
        if select(control.form, f"[data-sets='{name}']"):
            control = _tap_until(tab, control, name, str(changes[name]))
        elif select(
            control.form,
            f"select[name='{name}'], [name='{name}']:is([type=radio], [type=checkbox])",
        ):
            before = control.values
            control.set(name, changes[name])
            chosen[name] = sorted(control.values.get(name, []))
            if control.values != before:
                control = _redrawn(tab, control)
    for name, values in chosen.items():
        if sorted(control.values.get(name, [])) != values:
            raise NotOffered(f"The page didn't keep the choice of {name}={values}")
    return control


def _tap_until(tab, control, name, value):
    """Finds the taps on `data-sets` buttons that leave this value in their hidden field."""
    reached = {control.values[name][0]: control}
    for _ in range(MOST_TAPS):
        if value in reached:
            break
        taps = {
            button.get("value"): each
            for each in reached.values()
            for button in select(each.form, f"[data-sets='{name}']:not([disabled])")
        }
        for tapped in [value] if value in taps else [each for each in taps if each not in reached]:
            redrawn = _redrawn(tab, taps[tapped], {name: [tapped]})
            reached[redrawn.values[name][0]] = redrawn
    if value not in reached:
        raise NotOffered(f"No taps make {name}={value}, only {list(reached)}")
    return reached[value]


def _redrawn(tab, control, tapped=None):
    (panel,) = control.form.xpath("ancestor::*[@id][parent::*[@id='dock' or @class='column']]")
    choices = {name: held for name, held in control.values.items() if name not in control.fixed}
    fresh = parse(tab.get(f"panel/{panel.get('id')}", choices | (tapped or {})).text)
    fresh = fresh.get_element_by_id(panel.get("id"))
    page = deepcopy(panel.getroottree()).getroot()
    stale = page.get_element_by_id(panel.get("id"))
    stale.getparent().replace(stale, fresh)
    for each in controls_in(fresh):
        if (each.posts_to, each.asks, each.fixed) == (
            control.posts_to,
            control.asks,
            control.fixed,
        ):
            return each
    raise NotOffered(f"{control} is gone once {choices} are chosen")
