"""Reading the commands that controls carry (see `rywal.views.controls`)."""

from rywal.app.place import with_values
from rywal.core.inputs import Act, Answer, Cancel, Forget, Input, Rerun
from rywal.core.model import Json
from rywal.core.saves import Save

INPUTS: dict[str, type[Input]] = {"act": Act, "answer": Answer, "cancel": Cancel, "forget": Forget, "rerun": Rerun}
"""The commands that make a step."""
MOVES = (*INPUTS, "undo", "redo", "go_back", "table")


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
