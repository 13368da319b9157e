import pytest

from rywal.views.spoken import spoken
from rywal.views.words import Words
from tests.app.driver import Driver, started


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Zapłać 1 M€.", "Zapłać jeden megakredyt."),
        ("Zapłać 22 M€.", "Zapłać dwadzieścia dwa megakredyty."),
        ("Weź 12\u00a0M€.", "Weź dwanaście megakredytów."),
        ("Podnieś tlen do 1%.", "Podnieś tlen do jednego procenta."),
        ("Podnieś tlen do 14%.", "Podnieś tlen do czternastu procent."),
        ("Podnieś temperaturę do 0°C.", "Podnieś temperaturę do zera stopni."),
        ("Podnieś temperaturę do +2°C.", "Podnieś temperaturę do plus dwóch stopni."),
        ("Temperatura: −24°C.", "Temperatura: minus dwadzieścia cztery stopnie."),
        ("Weź 1 roślinę i 2 karty.", "Weź jedną roślinę i dwie karty."),
        ("Dobierz 2 zakryte karty i 2 żetony.", "Dobierz dwie zakryte karty i dwa żetony."),
        ("Odrzuć 12 kart i 32 rośliny.", "Odrzuć dwanaście kart i trzydzieści dwie rośliny."),
        ("Przesuń znacznik o 1 pole.", "Przesuń znacznik o jedno pole."),
        ("Dodaj 2 neutralnych delegatów.", "Dodaj dwóch neutralnych delegatów."),
        ("Umieść ocean: rząd 3, na 2. pole.", "Umieść ocean: rząd trzeci, na drugie pole."),
        ("Losujesz żeton Przemytnik 1+.", "Losujesz żeton Przemytnik jeden plus."),
        ("Kolumna 2, na 3. polu, rząd 1.", "Kolumna druga, na trzecim polu, rząd pierwszy."),
        ("Dodaj 1 delegata.", "Dodaj jednego delegata."),
        ("Tracisz 1 WT, z 21 WT.", "Tracisz jeden punkt terraformacji, z dwudziestu jeden punktów terraformacji."),
        ("Jako 1. nagroda od lewej ma leżeć Magnat.", "Jako pierwsza nagroda od lewej ma leżeć Magnat."),
        ("Który kafel leży jako 3. w rzędzie?", "Który kafel leży jako trzeci w rzędzie?"),
        ("Zaczyna się 20. pokolenie.", "Zaczyna się dwudzieste pokolenie."),
        ("Od 2. pokolenia, na polu 12.", "Od drugiego pokolenia, na polu dwunastym."),
        ("Gangster 2: Queens, potyczka 2, pole 3.", "Gangster dwa: Queens, potyczka druga, pole trzecie."),
        ("Armia 2: Azja Płd.-Wsch., kampania 1.", "Armia dwa: Azja Południowo-Wschodnia, kampania pierwsza."),
        ("Skład: 2 twoi delegaci; 3 neutralni delegaci.", "Skład: dwaj twoi delegaci; trzej neutralni delegaci."),
        ("Zostaw 2 swoich delegatów.", "Zostaw dwóch swoich delegatów."),
        ("Dodaj 1 mikroba i 2 choroby.", "Dodaj jednego mikroba i dwie choroby."),
        ("Kup dowolne ze swoich 4 kart.", "Kup dowolne ze swoich czterech kart."),
        ("MarsBot nie ma 5 M€.", "MarsBot nie ma pięciu megakredytów."),
        ("Odbierz zapłacone M€.", "Odbierz zapłacone megakredyty."),
        ("Zwiększ produkcję M€ o 2.", "Zwiększ produkcję megakredytów o dwa."),
        ("Ile PZ masz?", "Ile punktów zwycięstwa masz?"),
        ("Ocean nie daje WT.", "Ocean nie daje współczynnika terraformacji."),
        ("Każdy zdobyty WT kosztuje 3 M€.", "Każdy zdobyty punkt terraformacji kosztuje trzy megakredyty."),
        ("Podnieś WT o 1. (już policzone)", "Podnieś współczynnik terraformacji o jeden, już policzone"),
        ("Ocean ×2 · miasto", "Ocean razy dwa, miasto"),
    ],
)
def test_polish_numbers_agree_with_their_nouns(line, said):
    assert spoken(line, Words("pl")) == said


def test_english_symbols_become_words():
    line = "Ocean (row 4)\n   →  pay 1 M€, and gain M€ for 8%."

    assert spoken(line, Words("en")) == "Ocean, row 4, pay 1 megacredit, and gain megacredits for 8 percent."
    assert spoken("Raise M€ production ×2.", Words("en")) == "Raise megacredit production times 2."


def test_speech_is_off_until_chosen_and_then_remembered():
    driver = started("paolo")
    assert driver.text("say-again") is None

    driver.tap(testid="menu")
    driver.tap(testid="speech")

    assert Driver(driver.storage).text("say-again") == "Say it again"


@pytest.mark.parametrize("stored", ["{", "[1]", '{"speaks": "loudly"}'])
def test_unreadable_settings_count_as_never_chosen(stored):
    storage = started("paolo").storage
    storage.set("settings", stored)

    assert Driver(storage).text("say-again") is None
