"""Finds what is left of Syndykat Zbrodni in a game of Blitzkrieg!.

`python -m tests.views.gangsters GAMES` sweeps whole games with every sheet, which the tests only sample.
"""

import re
import sys
from copy import deepcopy
from random import Random

from rywal.locales import LANGUAGES
from rywal.views import icons
from tests.app.driver import Driver, next_tap
from tests.mending.teaching import begin, copy_district

BOTH = r"Paol(?!o Mori|a Mori)|gang|syndykat|boss|Bronx|Manhattan|Queens|Staten|Brooklyn|Angeles|"
WORDS = {
    "en": BOTH + r"New York|district|borough|skirmish|smuggl|wealth|rich|money|recruit|reinforce|street|river|barrel|"
    r"(?:cops?|hats?|sho+ts?|he|his|him|himself|solo tokens?|informant|impostor|fast support|blue|orange)\b",
    "pl": BOTH + r"Jork|dzielnic|potycz|przemy[tc]|boga[ct]|pieni[ąę]d|nab[oó]r|wzmocnie|ulic|rze(?:ka|ki|ce)\b|becz|"
    r"policjan|kapelusz|postrza|strzel|szpic|„solo”|szybki\w* wsparci|niebiesk|pomarańcz",
}
GANGSTER = {language: re.compile(rf"\b(?:{words})", re.IGNORECASE) for language, words in WORDS.items()}
SETUPS = [{}, {"mode": "real_bags", "level": "hard"}, {"mode": "no_box", "mind": "thinking"}, {"board": "los_angeles"}]
PAGES = ("edit_components", "pack_up", "review", "look_back")
THEME_ICONS = ["hat", "gangster", "smuggler", "cop", "money", "recruit", "shot", "smuggle_elsewhere", "barrel"]


def on_screen(driver):
    """In the text, in what a screen reader says, and among the icons. The choice of a box must name both."""
    said = [each.attributes.get(name) or "" for each in driver.elements for name in ("aria-label", "title", "value")]
    text = " ".join([re.sub(r"<textarea.*?</textarea>|<[^>]*>", " ", str(driver.html), flags=re.DOTALL), *said])
    if driver.app.place.page == "setup":
        text = text.replace("Syndykat Zbrodni", "", 1)
    words = {
        text[max(found.start() - 30, 0) : found.end() + 30] for found in GANGSTER[driver.app.language].finditer(text)
    }
    return words | {name for name in THEME_ICONS if icons.drawing(name).shapes in driver.html}


def behind_controls(driver, seen, depth=2):
    """The screen, and each kind of sheet, tab and page that opens from it and is not among those `seen`."""
    found, place, save = on_screen(driver), deepcopy(driver.app.place), driver.app.save
    for command in [control.command for control in driver.controls] if depth else []:
        values = command.get("set", {}) if command["do"] == "ui" else {}
        opens = values.get("sheet") or values.get("tab") or (command["do"] in PAGES and command["do"])
        if opens and opens not in seen:
            seen.add(opens)
            driver.do(command)
            found |= behind_controls(driver, seen, depth - 1)
            driver.app.place, driver.app.save = deepcopy(place), save
    driver.do({"do": "ui", "set": {}})
    return found


def in_a_game(language, setup, seed):
    driver, chance, found = Driver(language=language), Random(seed), set()
    driver.app._seed = lambda: seed
    begin(driver, "paolo", edition="blitzkrieg", **setup)
    while not driver.state.ending:
        if driver.question and driver.question.kind == "form":
            copy_district(driver, f"Place {len(driver.state.plans)}", "both-money")
        else:
            slip = chance.choices(["undo", "forget", None], [1, 1, 20])[0]
            driver.do({"do": slip} if slip else next_tap(driver, chance))
        found |= behind_controls(driver, set()) if chance.random() < 0.1 else on_screen(driver)
    found |= behind_controls(driver, set())
    driver.do({"do": "history"})
    return found | behind_controls(driver, set())


if __name__ == "__main__":
    games = [(language, setup, seed) for seed in range(int(sys.argv[1])) for language in LANGUAGES for setup in SETUPS]
    left = sorted({" ".join(each.split()) for game in games for each in in_a_game(*game)})
    sys.exit("\n".join(left) or None)
