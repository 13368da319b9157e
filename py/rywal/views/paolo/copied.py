"""Districts that the player has copied from the table, but that this game does not know: in another, or undone."""

from rywal.core.model import Json
from rywal.core.questions import Question
from rywal.paolo.components import Components
from rywal.paolo.printed import NEW_DISTRICT, Plan, name_key, unused_id
from rywal.paolo.state import State
from rywal.views.controls import Control, answer
from rywal.views.paolo.editor import DistrictEditor, DistrictEntry, Draft


class Copied:
    NEW = NEW_DISTRICT

    def __init__(self, components: Components, state: State) -> None:
        self._known = state.plans
        names = {name_key(plan.name) for plan in self._known}
        self.plans = [plan for plan in components.plans(state.setup.filed_board) if name_key(plan.name) not in names]

    def open(self, plan: Plan) -> Control:
        """At the question of which district opens."""
        return answer(NEW_DISTRICT).then(answer(plan.to_json() | {"id": unused_id(plan.id, self._known)}))

    @staticmethod
    def fill_in(plan: Plan, question: Question) -> Control:
        """In the form, where a slip in the copy can be mended."""
        draft = plan.model_dump(mode="json", include=set(Draft.__annotations__))
        draft["start"] = plan.start or bool(question.facts["start"])
        return DistrictEntry.change(draft=draft, row=None, picked=None)

    def replaced_by(self, form: DistrictEditor) -> Plan | None:
        """The earlier copy, if the form has its name and differs from it."""
        earlier = next((plan for plan in self.plans if name_key(plan.name) == name_key(form.draft["name"])), None)
        is_same = earlier and form.plan and _printed(earlier) == _printed(form.plan)
        return None if is_same else earlier


def _printed(plan: Plan) -> Json:
    return plan.model_dump(exclude={"id", "start"})
