"""The pages."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from codebreaker.calls.opening import variant_at
from codebreaker.game.errors import InputError
from codebreaker.game.link import Link, read_link, write_link
from codebreaker.game.puzzle import DAILY_RULES
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import count
from codebreaker.web.site.rendering import render, site_path

router = APIRouter(include_in_schema=False)
_READ = ["GET", "HEAD"]


@router.api_route("/", methods=_READ)
@router.api_route("/help", methods=_READ)
@router.api_route("/progress", methods=_READ)
@router.api_route("/solver", methods=_READ)
async def plain_page(request: Request) -> HTMLResponse:
    return render(request, f"{site_path(request)[1:] or 'home'}.html")


@router.api_route("/color", methods=_READ)
@router.api_route("/shapes", methods=_READ)
@router.api_route("/daily", methods=_READ)
async def game_page(request: Request) -> HTMLResponse:
    name = site_path(request)[1:]
    variant = variant_at(name)
    try:
        link = read_link(
            variant.key, request.scope["query_string"].decode(errors="surrogateescape")
        )
    except InputError as error:
        heading = "This link does not open a puzzle"
        return render(request, "problem.html", 400, heading=heading, cause=error, game=variant.key)
    rules = link.puzzle.rules if link else Rules.parse(variant.only_rules or str(DAILY_RULES))
    name_shown = "Daily puzzle" if name == "daily" else variant.title
    title, description = _preview(name_shown, variant, link)
    return render(
        request,
        "game.html",
        variant=variant,
        rules=rules,
        name=name_shown,
        title=title,
        description=description,
        link=link,
        address=write_link(link.puzzle, link.claim, name) if link else name,
        page={"name": name, "variant": variant.key, "rules": str(rules)},
    )


def _preview(name: str, variant: Variant, link: Link | None) -> tuple[str, str]:
    """The title and description that a chat app shows for this address."""
    goal = f"Find the hidden code of {variant.noun}s in {variant.max_guesses} guesses or fewer."
    if link is None:
        return name, f"{goal} Free, with no account."
    puzzle = link.puzzle
    description = f"{puzzle.rules.describe(variant)} · seed {puzzle.seed}. {goal}"
    if link.claim is None:
        return f"{name}: can you crack this code?", description
    return f"{name}: a friend solved this in {count(link.claim, 'guess')}. Can you?", description
