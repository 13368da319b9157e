"""Everything that can change a position. Each input names the step that it answers."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rywal.core.model import Json, Printed
from rywal.core.position import Action


class Act(Printed):
    do: Literal["act"] = "act"
    step: int
    action: Json
    is_reply: bool = Field(default=False, exclude=True)
    """It follows the last step unasked, so the player has not made that step's moves on the table yet."""

    @classmethod
    def of(cls, step: int, action: Action) -> "Act":
        return cls(step=step, action=action.model_dump(mode="json"))


class Answer(Printed):
    do: Literal["answer"] = "answer"
    step: int
    value: Any


class Cancel(Printed):
    """Take back what raised the pending question: the answers that it `withdraws`, or else the player's action."""

    do: Literal["cancel"] = "cancel"
    step: int


class Forget(Printed):
    """Take back the bot's turn, so that a forgotten move can be entered before it runs again."""

    do: Literal["forget"] = "forget"
    step: int


class Rerun(Printed):
    """Run the bot's last turn again, with the corrections that bear on it made first."""

    do: Literal["rerun"] = "rerun"
    step: int


Input = Annotated[Act | Answer | Cancel | Forget | Rerun, Field(discriminator="do")]
