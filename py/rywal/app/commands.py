"""Reading the commands that controls carry (see `rywal.views.controls`)."""

from typing import Any

from rywal.app.place import with_values
from rywal.core.inputs import Act, Answer, Cancel, Forget, Input, Rerun
from rywal.core.model import Json
from rywal.core.saves import Save

INPUTS: dict[str, type[Input]] = {"act": Act, "answer": Answer, "cancel": Cancel, "forget": Forget, "rerun": Rerun}
"""The commands that make a step."""
MOVES = (*INPUTS, "undo", "redo", "go_back", "table")
ONE_OFFS = ("confirm", "delete", "export", "export_results", "restore", "save_file", "share", "swap_back", "whose")
"""They make no step and may leave the screen as it is, but a double tap must not do them twice."""
CHORES = ("open_link", "open_awaited", "open_file", "open_pasted", "export", "finish_chore", "file_ready", "save_file")
"""They bring games in or take them out."""
TIMELESS = (*CHORES, "copy", "language", "share", "tell", "update")
"""They mean the same whatever another tab has done to the game meanwhile."""


def whole_characters(value: Any) -> Any:
    r"""A text field that is full can cut an emoji in half, and nothing can store or show the half.

    >>> whole_characters({"names": ["abc\ud83c", 7]})
    {'names': ['abc', 7]}
    """
    match value:
        case str() if not value.isascii():
            return value.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        case dict():
            return {name: whole_characters(each) for name, each in value.items()}
        case list():
            return list(map(whole_characters, value))
    return value


def input_for(command: Json, step: int) -> Input:
    fields = {name: value for name, value in command.items() if name not in ("keep", "then")}
    return INPUTS[command["do"]].model_validate(fields | {"step": step})


def done_after(command: Json, save: Save) -> int:
    """How many steps of the history an undo, a redo or "Go back to here" leaves done."""
    if command["do"] == "go_back":
        return int(command["to"])
    return save.done_after_undo if command["do"] == "undo" else save.done_after_redo


def ui_after(command: Json, ui: Json, save: Save | None) -> Json:
    is_asked = save and save.position.question
    return with_values(ui, command["set"] | (command.get("if_asked", {}) if is_asked else {}))
