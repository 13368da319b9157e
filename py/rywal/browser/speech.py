"""Reads the moves and "For you" aloud, as the screen has them."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from rywal.views.spoken import spoken
from rywal.views.words import Words

MOVES = "[data-table-move], [data-say]"
FOR_YOU = ".for-you:not(.is-done) h3, li.for-player:not(.is-done)"
"""Between generations the player's lines stand among the moves, with no heading."""
AFTER_A_SLIP = ".table-left-out, .table-offer > p, .table-matches, .table-list.is-waiting > .hint"
TO_SAY = f".story :is({MOVES}, {FOR_YOU}, {AFTER_A_SLIP}), .question .ask"


def local_voices(language: str) -> list[Any]:
    """The device's default comes first. Other voices would send the text to a server."""
    every = js.speechSynthesis.getVoices() if hasattr(js, "speechSynthesis") else []
    voices = [voice for voice in every if voice.localService and voice.lang.lower().startswith(language)]
    return sorted(voices, key=lambda voice: not voice.default)


class Speech:
    def __init__(self, root: Any) -> None:
        self._root, self._words = root, Words("en")
        self._said: tuple[object, list[str]] | None = None
        if hasattr(js, "speechSynthesis"):
            # Some browsers list their voices only a moment after they are first asked.
            js.speechSynthesis.addEventListener("voiceschanged", create_proxy(lambda _: self._mark_voice()))

    def follow(self, language: str, moment: object) -> None:
        """Speak once for each step, and not for a sheet, a tab or the screen that the app starts on."""
        self._words = Words(language)
        self._mark_voice()
        said, self._said = self._said, (moment, self._lines())
        if said and said[0] != moment:
            self._say(self._said[1])

    def say_again(self) -> None:
        self._say(self._lines() or [self._words("spoken.nothing")])

    def greet(self) -> None:
        """An iPad speaks later only if it has once spoken during a tap."""
        self._say([self._words("spoken.on")])

    def stop(self) -> None:
        if hasattr(js, "speechSynthesis"):
            js.speechSynthesis.cancel()

    def _lines(self) -> list[str]:
        lines: list[str] = []
        for element in self._root.querySelectorAll(TO_SAY):
            # Moves that share a line need the words that begin it.
            shown = (element.closest("li") or element).cloneNode(True)
            for aside in shown.querySelectorAll("i"):  # Spoken, the bot's own gains would sound like the player's.
                aside.remove()
            line = shown.textContent
            if line not in lines[-1:] or element.matches("li"):
                lines.append(line)
        return lines

    def _say(self, lines: list[str]) -> None:
        self.stop()
        for voice in local_voices(self._words.language)[:1]:
            for line in lines:
                utterance = js.SpeechSynthesisUtterance.new(spoken(line, self._words))
                utterance.voice, utterance.lang = voice, voice.lang
                js.speechSynthesis.speak(utterance)

    def _mark_voice(self) -> None:
        js.document.documentElement.toggleAttribute("data-no-voice", not local_voices(self._words.language))
