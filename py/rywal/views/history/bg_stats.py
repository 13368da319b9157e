"""A play as a link that the app BG Stats imports. The player taps it; Rywal requests nothing.

The format is that of the page "Push plays to BG Stats from other apps or websites" on bgstatsapp.com.
"""

import json
import time
from urllib.parse import quote

from rywal.core.model import Json
from rywal.views.history.traits import NO_EXPANSIONS, marks_of, minutes, plain, rounds, traits_of
from rywal.views.home import HANDICAP, SaveSummary
from rywal.views.words import Words

ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="


def link(result: SaveSummary, t: Words, title: str, bgg_id: int, first_side: str) -> str:
    traits, standing = traits_of(result), result.standing
    assert standing
    board = [trait for trait in (*traits.map, *traits.level, *traits.expansions) if trait != NO_EXPANSIONS]
    unsaid = (f"{result.game}.mind.booklet", HANDICAP)  # The level in `board` names a handicap.
    apart = [trait for trait in (*traits.mind, *marks_of(result)) if trait not in unsaid]
    remarks = [result.name, rounds(t, result.game, result.rounds).unescape(), plain(t, tuple(apart)), result.note]

    def player(side: str, name: str, known_as: str, score: int | None, role: str) -> Json:
        return {
            "name": name,
            "sourcePlayerId": known_as,
            "startPlayer": side == first_side,
            "winner": side == standing.winner,
            # The format has only numbers here, and a game lost on time is not scored.
            **({} if score is None else {"score": score}),
            "rank": 1 if side == standing.winner else 2,
            "role": role,
        }

    play = {
        "sourceName": "Rywal",
        "sourcePlayId": result.identity,
        "playDate": time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(result.played)),
        "durationMin": minutes(result.seconds),
        "board": plain(t, tuple(board)),
        "location": "",
        "comments": "\n".join(filter(None, remarks)),
        "game": {
            "name": title,
            "sourceGameId": result.edition or result.game,
            "bggId": bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            player("player", t("history.me").unescape(), "player", standing.player_score, ""),
            player(
                "bot", result.bot(t).unescape(), result.edition or result.game, standing.bot_score, result.bot_played_as
            ),
        ],
    }
    return ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe="")
