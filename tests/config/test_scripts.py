"""Joining a script's modules. Every test in tests/browser/ runs the table's, joined."""

import pytest

from config import scripts

SOURCES = {
    "js/table/main.js": 'import "./talk.js";\nimport "./dice.js";\n',
    "js/table/talk.js": 'import { on as hear } from "./dom.js";\nhear(() => import("./late.js"));',
    "js/table/dice.js": 'import { on } from "./dom.js";\nexport async function roll() {}',
    "js/table/dom.js": 'import { keep } from "../kept.js";\nexport const on = () => keep;',
    "js/table/late.js": "",
    "js/kept.js": "export function keep() {}",
}


def joined(**changed):
    more = {f"js/table/{name}.js": text for name, text in changed.items()}
    return scripts.joined("js/table/main.js", SOURCES | more)


def apart(**changed):
    text = joined(**changed)
    return [line.split('"')[1] for line in text.splitlines() if line.startswith("import ")]


def test_modules_run_once_each_after_those_that_they_import():
    found = scripts.always_imported("js/table/main.js", SOURCES.__getitem__)
    assert [name.rpartition("/")[2] for name in found] == [
        f"{name}.js" for name in ("kept", "dom", "talk", "dice", "main")
    ]


def test_a_module_takes_and_gives_the_same_names():
    text = joined()
    assert "const { on: hear } = js$table$dom$js;" in text
    assert "\nasync function roll() {}\nreturn { roll };" in text
    assert 'import("./late.js")' in text
    assert "const dom = js$table$dom$js;" in joined(dice='import * as dom from "./dom.js";')


def test_a_module_from_another_folder_stays_apart():
    assert apart() == ["./../kept.js"]


@pytest.mark.parametrize("late", ['import { roll } from "./dice.js";', "import('./dice.js')"])
def test_so_does_one_that_another_file_imports_with_all_that_it_imports(late):
    assert apart(late=late) == ["./../kept.js", "./dom.js", "./dice.js"]


@pytest.mark.parametrize(
    "line", ["export let face = 1;", "export default 1;", 'import dom from "./dom.js";']
)
def test_what_would_behave_differently_once_joined_is_refused(line):
    with pytest.raises(ValueError, match=r"dice\.js can't be joined"):
        joined(dice=line)
