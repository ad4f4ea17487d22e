"""The pages' HTML, the same for both editions."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from jinja2 import DictLoader, Environment, StrictUndefined

from codebreaker.calls.catalog import catalog
from codebreaker.calls.lessons import Sitting, open_lesson
from codebreaker.coach.lessons.course import LESSONS, PARTS
from codebreaker.coach.reviews.mistakes import REMEDIES
from codebreaker.game.clue import score
from codebreaker.game.link import Link, write_link
from codebreaker.game.matches.match import LENGTHS, STRENGTHS
from codebreaker.game.matches.names import MAX_NAME
from codebreaker.game.puzzle import PRESETS
from codebreaker.game.rules import COLORS, POSITIONS, Rules
from codebreaker.game.variant import COLOR, PUZZLE_VARIANTS, Variant
from codebreaker.game.words import gap, together, tr, tr_later, trn
from codebreaker.web.languages import ENGLISH, LANGUAGES, for_a_page, own_name
from codebreaker.web.site import assets, wording
from codebreaker.web.site.imports import modules_under
from codebreaker.web.site.manifest import manifest_name

GAMES = ("color", "shapes", "digits", "daily", "dodger")
PAGES = ("", "duel", "friends", "help", "learn", "progress", "puzzles", "solver", *GAMES)
NOT_FOUND = (
    tr_later("Page not found"),
    tr_later("There is nothing at this address. It may be mistyped or cut off."),
)
LOST = "not-found"
"""Where an export has that page in each language."""
BROKEN_LINK = tr_later("This link does not open a puzzle")
POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; script-src 'self'"
)


@cache
def _first_lesson(language: str) -> dict[str, object]:
    """It comes with its page, so that a newcomer does not wait for Python."""
    return asdict(for_a_page(language, open_lesson, Sitting(lesson=next(iter(LESSONS)), seed="1")))


# Read once, so that pages stay of one version with the assets. Each is compiled on first use.
_SOURCES = {
    path.name: re.sub(r"\n +", "\n", path.read_text("utf-8"))  # Indents only add to a download.
    for path in (Path(__file__).parents[1] / "templates").iterdir()
}
_templates = Environment(
    loader=DictLoader(_SOURCES),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
)
# Escaped and spaced out, a page's JSON would be far longer in Russian or Chinese.
_templates.policies["json.dumps_kwargs"] = {
    "ensure_ascii": False,
    "separators": (",", ":"),
    "sort_keys": True,
}
_templates.globals.update(
    asset=assets.address,
    joined_sheets=assets.sheets_address,
    modules_under=modules_under,
    score=score,
    gap=gap,
    tr=wording.tr,
    trn=wording.trn,
    trp=wording.trp,
    own_name=own_name,
    manifest_name=manifest_name,
    words_for_scripts=wording.for_entries,
    variants=PUZZLE_VARIANTS,
    all_positions=POSITIONS,
    all_colors=COLORS,
    presets=PRESETS,
    match_lengths=LENGTHS,
    strengths=STRENGTHS,
    max_name=MAX_NAME,
    remedies=REMEDIES,
    course=PARTS,
    first_lesson=_first_lesson,
    broken_link=BROKEN_LINK,
    policy=POLICY,
)


@dataclass(frozen=True)
class Site:
    """`url` is for previews, and is empty if unknown. Only an export has a `runtime`."""

    public_url: str
    url: str
    language: str = ENGLISH
    runtime: dict[str, object] | None = None


def variant_at(page: str) -> Variant:
    """The game that a page plays."""
    return PUZZLE_VARIANTS.get(page, COLOR)


def render_page(site: Site, root: str, page: str, link: Link | None = None) -> str:
    """One of `PAGES`. `root` leads from it to the site, so that it works under any prefix."""
    if page not in GAMES:
        return _render(site, root, f"{page or 'home'}.html", here=page, address=page)
    variant = variant_at(page)
    rules = link.puzzle.rules if link else Rules.parse(variant.usual_rules)
    name = tr("Daily puzzle") if page == "daily" else tr(variant.title)
    title, description = _preview(name, variant, link)
    return _render(
        site,
        root,
        "game.html",
        here=page,
        address=write_link(link.puzzle, link.claim, page) if link else page,
        variant=variant,
        rules=rules,
        name=name,
        title=title,
        description=description,
        link=link,
        page={"name": page, "variant": variant.key, "rules": str(rules)},
    )


def render_problem(site: Site, root: str, heading: str, cause: str, game: str = "color") -> str:
    """A page that says what went wrong, and offers a new `game`."""
    values = {"heading": heading, "cause": cause, "game": game}
    return _render(site, root, "problem.html", here=None, address="", **values)


def _render(site: Site, root: str, template: str, **values: object) -> str:
    def to(address: str) -> str:
        """In an export each page is a folder, and a host would redirect `help` to `help/`."""
        return root + (re.sub("^[a-z]+", r"\g<0>/", address) if site.runtime else address)

    folder = f"{root}{LOST}/" if values["here"] is None else "./"
    files = {code: f"{folder}{code}.html" for code in LANGUAGES} | {ENGLISH: folder}
    values["language_files"] = files if site.runtime else dict.fromkeys(files, "")
    values["catalog"] = asdict(catalog())
    return _templates.get_template(template).render(site=site, root=root, to=to, **values)


def _preview(name: str, variant: Variant, link: Link | None) -> tuple[str, str]:
    """The title and description that a chat app shows for this address."""
    goal = trn(
        "Find the hidden code in {count} guess.",
        "Find the hidden code in {count} guesses or fewer.",
        variant.max_guesses,
    )
    if link is None:
        return name, together(goal, tr("Free, with no account."))
    seed = tr("seed {seed}", seed=link.puzzle.seed)
    # Translators: A link's preview begins with its rules and its seed, such as "seed 42".
    about = tr("{settings} · {seed}.", settings=link.puzzle.rules.describe(variant), seed=seed)
    description = together(about, goal)
    if link.claim is None:
        return tr("{game}: can you crack this code?", game=name), description
    title = trn(
        "{game}: a friend solved this in {count} guess. Can you?",
        "{game}: a friend solved this in {count} guesses. Can you?",
        link.claim,
        game=name,
    )
    return title, description
