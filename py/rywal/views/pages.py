"""A scene as HTML. A game's pages are `<game>/setup.html`, `<game>/play.html` and `<game>/components.html`."""

from rywal.views import history, home, sharing
from rywal.views.environment import environment
from rywal.views.registry import view_of
from rywal.views.scene import Scene


def render(scene: Scene) -> str:
    jinja = environment(scene.words.language)
    shared = {"scene": scene, "ui": scene.ui, "sharing": sharing}
    if scene.game is None:
        return jinja.get_template(f"shell/{scene.page}.html").render(shared, home=home, history=history)
    view = view_of(scene.game.id)(scene)
    state = view.position.state if scene.save else None
    return jinja.get_template(f"{scene.game.id}/{scene.page}.html").render(shared, view=view, state=state)
