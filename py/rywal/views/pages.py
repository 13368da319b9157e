"""A scene as HTML. A game's pages are `<game>/setup.html`, `<game>/play.html` and `<game>/components.html`."""

from markupsafe import Markup

from rywal.views.controls import pick
from rywal.views.environment import environment
from rywal.views.registry import view_for
from rywal.views.rendered import Rendered, rendered
from rywal.views.scene import Scene


def render(scene: Scene) -> Rendered:
    """The screen, with the controls that are within reach: what lies under a sheet is left out."""
    jinja, view = environment(scene.words.language, scene.words.edition), view_for(scene)

    def draw(template: str, **names: object) -> Rendered:
        return rendered(lambda: jinja.get_template(template).render(names, scene=scene))

    page: str = draw(view.template, view=view, state=scene.save and scene.save.position.state)
    over = ""
    if sheet := view.sheet:
        over = draw(view.sheet_kind(scene.ui["sheet"]).template, sheet=sheet, view=sheet.view, state=sheet.state)
        page = Markup(str(page))  # The same markup, without its controls.
    # Any command clears the notice, and an empty pick does nothing else.
    return draw("shell/screen.html", page=page, sheet=over, dismiss=pick(), settings=view.settings)
