from codebreaker.web.site.scripts import read_script

SOURCE = b"""// import "./commented.js";
/** @import {Row} from "./types.js"
 */
import {
  a,
} from '../../lib/a.js';
export { b } from "./b.js";
const text = `import "./quoted.js"; // stays`, slash = /\\/*/;
return/* gone */text;
"""


def test_imports_are_found_in_any_folder_but_not_in_comments_or_strings():
    assert read_script("pages/game/main.js", SOURCE).imports == ("lib/a.js", "pages/game/b.js")


def test_only_comments_are_removed_and_lines_keep_their_numbers():
    lines = read_script("main.js", SOURCE).code.splitlines()
    assert not b"".join(lines[:3]).strip()
    assert lines[3:] == [*SOURCE.splitlines()[3:-1], b"return text;"]
