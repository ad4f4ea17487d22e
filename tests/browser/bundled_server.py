"""`codebreaker`, with each entry point bundled beforehand.

A game page has some 90 modules, and fetching them doubles the time that a new profile takes to
open it. test_modules.py opens the pages as the real server sends them.
"""

from codebreaker.cli.main import main
from codebreaker.web.export.esbuild import bundler
from codebreaker.web.site import imports, rendering
from codebreaker.web.site.assets import SOURCES

if __name__ == "__main__":
    # A page still has the messages of all its modules, but preloads none.
    imports.SOURCES = dict(SOURCES)
    rendering._templates.globals["modules_under"] = lambda *_: ()
    with bundler("--minify=false") as bundle:
        SOURCES |= bundle({name: SOURCES[name] for name in SOURCES if name.endswith("/main.js")})
    main()
