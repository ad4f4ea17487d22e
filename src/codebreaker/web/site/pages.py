"""The pages, as the server sends them."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from codebreaker.game.errors import InputError
from codebreaker.game.link import read_link
from codebreaker.game.words import tr
from codebreaker.web.languages import LANGUAGES
from codebreaker.web.site import rendering
from codebreaker.web.site.manifest import manifest_name, web_manifest
from codebreaker.web.site.rendering import BROKEN_LINK, GAMES, PAGES, Site, variant_at

router = APIRouter(include_in_schema=False)
_ASK_EACH_TIME = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
_MANIFESTS = {f"/{manifest_name(language)}": language for language in LANGUAGES}


def site_path(request: Request) -> str:
    """The request's path within the site. `request.url` would also parse the Host header."""
    path: str = request.scope["path"]
    return path


def _whereabouts(request: Request) -> tuple[Site, str]:
    public_url = request.app.state.public_url
    root = "../" * (site_path(request).count("/") - 1) or "./"
    return Site(public_url, public_url or str(request.base_url), request.state.language), root


def problem_page(
    request: Request, status: int, heading: str, cause: str, game: str = "color"
) -> HTMLResponse:
    html = rendering.render_problem(*_whereabouts(request), heading, cause, game)
    return HTMLResponse(html, status, _ASK_EACH_TIME)


async def _page(request: Request) -> HTMLResponse:
    page = site_path(request)[1:]
    game, query = variant_at(page).key, request.scope["query_string"]
    try:
        link = read_link(game, query.decode(errors="surrogateescape")) if page in GAMES else None
    except InputError as error:
        return problem_page(request, 400, tr(BROKEN_LINK), str(error), game)
    html = rendering.render_page(*_whereabouts(request), page, link)
    return HTMLResponse(html, headers=_ASK_EACH_TIME)


async def _manifest(request: Request) -> Response:
    content = web_manifest(_MANIFESTS[site_path(request)])
    return Response(content, media_type="application/manifest+json", headers=_ASK_EACH_TIME)


for _path in _MANIFESTS:
    router.add_api_route(_path, _manifest, methods=["GET", "HEAD"])
for _name in PAGES:
    router.add_api_route(f"/{_name}", _page, methods=["GET", "HEAD"])
