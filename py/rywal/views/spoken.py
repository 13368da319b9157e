"""A line of the screen as a voice should get it: symbols as words, and in Polish, numbers in their case and gender."""

import re

from rywal.views.words import Words

UNITS = {"M€": "mc", "°C": "celsius", "%": "percent", "TR": "tr", "WT": "tr", "VP": "vp", "PZ": "vp"}
SIGNS = {"+": "plus", "−": "minus", "-": "minus"}
_UNIT = "|".join(UNITS)
_AMOUNT = re.compile(rf"(?<![\w.,:])(?P<sign>[+−-])?(?P<n>\d{{1,3}})(?:\s?(?P<unit>{_UNIT}))?(?![\w€°%])")
_BARE_UNIT = re.compile(rf"(?<!\w)({_UNIT})(?!\w)")
_PAUSE = re.compile(r"\.?(?:\s*[·→›(])+\s*|\)(?:\s*[·→])?(?=\s)\s*")
_TIMES = re.compile(r"\s?×\s?")
_ABBREVIATIONS = {"Płd.-Wsch.": "Południowo-Wschodnia", "M€ production": "megacredit production"}

_BELOW_TWENTY = {
    "nominative": "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście "
    "trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście",
    "genitive": "zera jednego dwóch trzech czterech pięciu sześciu siedmiu ośmiu dziewięciu dziesięciu jedenastu "
    "dwunastu trzynastu czternastu piętnastu szesnastu siedemnastu osiemnastu dziewiętnastu",
}
_TENS = {
    "nominative": "dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt "
    "dziewięćdziesiąt",
    "genitive": "dwudziestu trzydziestu czterdziestu pięćdziesięciu sześćdziesięciu siedemdziesięciu "
    "osiemdziesięciu dziewięćdziesięciu",
}
_OF_MEN = {2: "dwaj", 3: "trzej", 4: "czterej"}
_ORDINALS = (
    "pierwszy drugi trzeci czwarty piąty szósty siódmy ósmy dziewiąty dziesiąty jedenasty dwunasty trzynasty "
    "czternasty piętnasty szesnasty siedemnasty osiemnasty dziewiętnasty dwudziesty"
)
_ENDINGS = {
    noun: ending
    for ending, nouns in {
        "y": ("rząd", "tytuł", "tor", "w rzędzie"),
        "a": ("kolumna", "potyczka", "kampania", "nagroda"),
        "e": ("pole", "pokolenie"),
        "ego": ("pola", "pokolenia"),
        "ym": ("polu", "pokoleniu"),
    }.items()
    for noun in nouns
}
"""What is known by its place, with the ending that its ordinal takes."""
_PLACE, _PLACED = r"1?[1-9]|[12]0", "|".join(_ENDINGS)
_ORDINAL = re.compile(
    rf"\b(?P<before>(?i:{_PLACED})) (?P<nth>{_PLACE})(?=[,.:;]|$)|\b(?P<n>{_PLACE})\. (?P<after>{_PLACED})\b"
)
_GOVERNS = r"do|od|z|ze|bez|zamiast|spośród|dla|poniżej|powyżej|wymaga|nie ma"
_TAKES_GENITIVE = re.compile(rf"\b(?:{_GOVERNS})\s(?:[st]woich\s)?$", re.IGNORECASE)
_UNIT_TAKES_GENITIVE = re.compile(
    rf"\b(?:{_GOVERNS}|ile|najwięcej|produkcj\w+|znacznik\w*|wzrost|nie \w+(?: mu)?)\s$", re.IGNORECASE
)
# What is counted, as the sentence has it. An adjective may stand before the noun.
_NOUN = r"\s(?:\w{3,}(?:[yaeąi]|[iy]ch|ego)\s)?(%s)\b"
_FEMININE = re.compile(
    _NOUN
    % r"(?:kart|roślin|energi|stal|koloni|flot|produkcj|sztuk|jednost|kost|becz|parti|premi|tur|płyt|chorob|akcj)\w*"
)
_NEUTER = re.compile(_NOUN % "pole|miasto|ciepło|zwierzę|miejsce|bogactwo|pokolenie")
_LIKE_GENITIVE = re.compile(_NOUN % "delegata|delegatów|mikroba|dryfowca")
_MEN = re.compile(_NOUN % "delegaci")


def spoken(line: str, t: Words) -> str:
    """
    >>> spoken("Temperature to −28°C.", Words("en"))
    'Temperature to minus 28 degrees.'
    >>> spoken("Temperatura do −28°C.", Words("pl"))
    'Temperatura do minus dwudziestu ośmiu stopni.'
    """
    line = " ".join(line.split())
    for short, long in _ABBREVIATIONS.items():
        line = line.replace(short, long)
    line = _TIMES.sub(f" {t('spoken.times')} ", _PAUSE.sub(", ", line).replace(")", ""))
    line = _ORDINAL.sub(_ordinal, re.sub(r"(?<=\d)\+", " plus", line))
    line = _AMOUNT.sub(lambda amount: _amount(amount, t), line)
    return _BARE_UNIT.sub(lambda unit: _bare_unit(unit, t), line)


def _ordinal(found: re.Match[str]) -> str:
    masculine = _ORDINALS.split()[int(found["nth"] or found["n"]) - 1]
    ending = _ENDINGS[(found["before"] or found["after"]).lower()]
    word = (masculine.removesuffix("y") + ending).replace("iy", "i").replace("gia", "ga")
    return " ".join(filter(None, [found["before"], word, found["after"]]))


def _bare_unit(unit: re.Match[str], t: Words) -> str:
    key, before = f"spoken.{UNITS[unit[1]]}", unit.string[: unit.start()]
    if before.endswith("zdobyty "):
        return t(key, n=1)
    return t(f"{key}.bare.of" if _UNIT_TAKES_GENITIVE.search(before) else f"{key}.bare")


def _amount(amount: re.Match[str], t: Words) -> str:
    n, before, after = int(amount["n"]), amount.string[: amount.start()], amount.string[amount.end() :]
    is_genitive = t.language == "pl" and bool(_TAKES_GENITIVE.search(before))
    number = _polish(n, "" if amount["unit"] else after, is_genitive) if t.language == "pl" else str(n)
    unit = amount["unit"] and t(f"spoken.{UNITS[amount['unit']]}{'.of' if is_genitive else ''}", n=n)
    return " ".join(filter(None, [SIGNS.get(amount["sign"]), number, unit]))


def _polish(n: int, after: str, is_genitive: bool) -> str:
    """A voice reads digits in the masculine nominative. `after` is the rest of the sentence."""
    if n > 99:
        return str(n)
    feminine = _FEMININE.match(after)
    if n == 1 and feminine:
        return "jednej" if is_genitive else "jedna" if feminine[1].endswith("a") else "jedną"
    if n == 1 and _NEUTER.match(after):
        return "jedno"
    if n in _OF_MEN and _MEN.match(after):
        return _OF_MEN[n]
    case = "genitive" if is_genitive or _LIKE_GENITIVE.match(after) else "nominative"
    tens, ones = divmod(n, 10) if n >= 20 else (0, n)
    words = [_TENS[case].split()[tens - 2]] if tens else []
    if ones == 2 and feminine and case == "nominative":
        words.append("dwie")
    elif ones or not tens:
        # In 21, 31 and so on, "jeden" never changes.
        words.append(_BELOW_TWENTY["nominative" if tens and ones == 1 else case].split()[ones])
    return " ".join(words)
