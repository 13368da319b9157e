"""The bot's turn that follows the player's move unasked, for a player who has chosen that.

It is a step of its own, made as the big button would make it. Only entering a move sets it off, so an undo stops
between the two steps, and a second undo takes back the player's own.
"""

from typing import Any

from rywal.core.model import Json
from rywal.core.position import Position
from rywal.core.saves import Save


def reply_to(command: Json, before: Position[Any], save: Save) -> Json | None:
    """The command that answers this one, which has just led from `before` to the save's position."""
    position = save.position
    # A list of moves must be seen before play goes on, and a turn that was taken back waits for all that was forgotten.
    if position is before or position.pending or position.rerun or save.mirror.is_mending:
        return None
    if command["do"] == "act":
        entered = command["action"]
    elif command["do"] == "answer" and before.pending:
        entered = before.pending.attempt.action
    else:
        return None
    turn = save.game.reply(save.game.action(entered), position.state)
    return {"do": "act", "action": turn.model_dump(mode="json"), "is_reply": True} if turn else None
