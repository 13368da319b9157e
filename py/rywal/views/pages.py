"""A scene as HTML. A game's pages are `<game>/setup.html`, `<game>/play.html` and `<game>/components.html`."""

from rywal.views.environment import environment
from rywal.views.registry import view_of
from rywal.views.scene import Scene


def render(scene: Scene) -> str:
    jinja = environment(scene.words.language)
    if scene.game is None:
        return jinja.get_template("shell/home.html").render(scene=scene, ui=scene.ui)
    view = view_of(scene.game.id)(scene)
    state = view.position.state if scene.save else None
    template = jinja.get_template(f"{scene.game.id}/{scene.page}.html")
    return template.render(scene=scene, ui=scene.ui, view=view, state=state)
