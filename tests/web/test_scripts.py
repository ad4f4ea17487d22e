import re

import pytest

from codebreaker.web.site.scripts import ScriptError, read_script

SOURCE = b"""// import "./commented.js";
/** @import {Row} from "./types.js"
 */
import {
  a,
  b,
} from "../../lib/a.js";
import { c } from "./c.js";
export const text = `import "./quoted.js"; // stays
  and so does this indent`;
export async function load(url) {
  const slash = /\\/* ,/;
  return/* gone */import(url);
}
export const [ONE, TWO] = [1 - -1, "a, b"];
"""


def test_imports_and_exports_are_found_but_not_in_comments_or_strings():
    script = read_script("pages/game/main.js", SOURCE)
    assert script.imports == {"lib/a.js": ["a", "b"], "pages/game/c.js": ["c"]}
    assert script.exports == ["text", "load", "ONE", "TWO"]


def test_only_what_a_browser_needs_is_left_and_lines_keep_their_numbers():
    assert read_script("main.js", SOURCE).code.decode().splitlines() == [
        *[""] * 8,
        'const text=`import "./quoted.js"; // stays',
        "  and so does this indent`;",
        "async function load(url){",
        "const slash=/\\/* ,/;",
        "return import(url);",
        "}",
        'const[ONE,TWO]=[1 - -1,"a, b"];',
    ]


@pytest.mark.parametrize(
    "form",
    [
        'import "./a.js";',
        'import a from "./a.js";',
        'import * as a from "./a.js";',
        'import { a as b } from "./a.js";',
        'import { a } from "package";',
        'import("./a.js")',
        "import.meta",
        'export { a } from "./a.js";',
        "export { a };",
        "export default function a() {}",
        "export let a = 1;",
        "export const a = 1, b = 2;",
        "export const { a } = b;",
    ],
)
def test_any_other_form_is_refused_with_its_place(form):
    with pytest.raises(ScriptError, match=re.escape(f"ui/a.js:2: `{form}` cannot be joined")):
        read_script("ui/a.js", b"\n" + form.encode())
