"""Templates, and what every page is handed."""

from dataclasses import asdict
from pathlib import Path

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import DictLoader, Environment, StrictUndefined

from codebreaker.calls.catalog import CATALOG
from codebreaker.game.clue import score
from codebreaker.game.rules import COLORS, POSITIONS
from codebreaker.game.variant import VARIANTS
from codebreaker.web.site import assets

_CATALOG = asdict(CATALOG)

# Read once, so that pages stay of one version with the assets. Each is compiled on first use.
_SOURCES = {
    path.name: path.read_text("utf-8")
    for path in (Path(__file__).parents[1] / "templates").iterdir()
}
_templates = Environment(
    loader=DictLoader(_SOURCES),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    asset=assets.address,
    modules=assets.modules,
    score=score,
    variants=VARIANTS,
    all_positions=POSITIONS,
    all_colors=COLORS,
)


def site_path(request: Request) -> str:
    """The request's path within the site. `request.url` would also parse the Host header."""
    path: str = request.scope["path"]
    return path


def render(request: Request, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """A page. Its addresses are all relative, so it works under any path prefix."""
    path, public_url = site_path(request), request.app.state.public_url
    page = _templates.get_template(template).render(
        here=path[1:],
        root="../" * (path.count("/") - 1) or "./",
        site=public_url or str(request.base_url),
        catalog=_CATALOG,
        public_url=public_url,
        **{"address": path[1:], **values},
    )
    return HTMLResponse(page, status, headers={"Cache-Control": "no-cache"})
