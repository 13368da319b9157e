"""Every screen of the app, found by tapping in CPython, and drawn in Chromium without starting Python."""

from copy import deepcopy

from e2e.harness.games import EVERYTHING, prepared
from tests.app.driver import Driver

EMPTY_PAGE = b"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Rywal</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<link rel="stylesheet" href="boot.css"><link rel="stylesheet" href="app.css"><div id="app"></div>"""
GAMES = {
    "paolo": lambda: prepared("paolo", {}, 0.6),
    "paolo-over": lambda: prepared("paolo", {"board": "practice_city"}, 2),
    "marsbot": lambda: prepared("marsbot", EVERYTHING, 0.6),
    "marsbot-over": lambda: prepared("marsbot", {"map": "hellas"}, 2),
}


def opened_by(command):
    """What a control opens: a sheet, a tab, a page or a kind of selection. None if it changes a game."""
    if command["do"] == "ui":
        values = command["set"]
        return "-".join(str(values[key] if key in ("sheet", "tab") else key) for key in values if values[key])
    pages = ("edit_components", "history", "review", "look_back", "pack_up")
    return command["do"] if command["do"] in pages else None


def explore(driver, name, found, depth):
    """Breadth first, so that each screen is reached the short way. It ends where it began."""
    found[name] = driver.html
    start, save = deepcopy(driver.app.place), driver.app.save
    level = [(start, driver.controls)]
    for _ in range(depth):
        reached, level = level, []
        for place, controls in reached:
            for control in controls:
                opens = opened_by(control.command)
                if opens and f"{name}/{opens}" not in found:
                    driver.app.place, driver.app.save = deepcopy(place), save
                    driver.do(control.command)
                    found[f"{name}/{opens}"] = driver.html
                    level.append((driver.app.place, driver.controls))
    driver.app.place, driver.app.save = start, save


def screens(subject, language):
    """HTML by name, for one of `GAMES` or for `new`: the set-ups and the first questions."""
    found = {}
    if subject in GAMES:
        driver = Driver(GAMES[subject]()[1], language)
        is_over = subject.endswith("-over")
        explore(driver, subject, found, 0 if is_over else 2)
        driver.do({"do": "back"})
        explore(driver, f"home-{subject}", found, 2 if "paolo" in subject else 1)
        return found
    for name, game, setup in [
        ("new-york", "paolo", {"mode": "real_bags"}),
        ("los-angeles", "paolo", {"board": "los_angeles"}),
        ("mars", "marsbot", {"cards": "real", "modules": EVERYTHING["with"].split(",")}),
    ]:
        driver = Driver(language=language)
        driver.do({"do": "new", "game": game})
        driver.do({"do": "setup", "set": setup})
        explore(driver, f"setup-{name}", found, 1)
        driver.do({"do": "start"})
        found[f"first-{name}"] = driver.html
    return found


def empty_page(profiles, server):
    server.files["index.html"] = EMPTY_PAGE
    page = profiles.blank(reduced_motion="reduce")
    page.goto(server.url)
    return page


def draw(page, html, text_size="100%"):
    page.evaluate(
        """async ([html, size]) => {
            document.documentElement.style.fontSize = size;
            document.getElementById("app").innerHTML = html;
            document.body.offsetWidth;
            await document.fonts.ready;
        }""",
        [html, text_size],
    )
