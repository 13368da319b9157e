"""The commands of History and of a game's ending. None of them changes a finished game's position."""

import time

from rywal.app.place import Whereabouts, with_values
from rywal.app.state import AppState
from rywal.core.errors import Refused
from rywal.core.model import Json
from rywal.core.saves import Save
from rywal.games import find_game
from rywal.views.history.next_game import choices_of
from rywal.views.history.traits import without_copies
from rywal.views.registry import view_of
from rywal.views.words import Words


def follow_up(app: AppState, command: Json, seed: int) -> None:
    """`seed` is for a game with a new deal."""
    match command:
        case {"do": "review", "save": save_id}:
            if app.library.is_deleted(save_id):
                raise Refused("game_is_gone")
            save, page_ui = app.library.open(save_id), app.place.beneath if "sheet" in app.place.ui else app.place.ui
            app.place = Whereabouts(pages=["history", "result"], game=save.game.id, save=save.id, history_ui=page_ui)
            app.save = save
        case {"do": "look_back"} if app.place.page == "result":
            app.place.enter("looking_back", {})
        case {"do": "rematch"} if app.save and app.save.standing.winner:
            _rematch(app, app.save, app.save.position.seed if command.get("same_deal") else seed)
        case {"do": "try", "game": game_id, "kind": kind, "choice": choice} if choices := choices_of(game_id):
            game = find_game(game_id)
            last = app.preferences.setup(game)
            chosen = with_values(last.model_dump(mode="json"), choices.chosen(last, kind, choice))
            app.preferences.keep_setup(game, game.setup.from_json(chosen))
            app.place = Whereabouts(pages=["history", "setup"], game=game.id, history_ui=app.place.ui)
        case {"do": "export_results"}:
            from rywal.views.history.spreadsheet import as_csv

            results = without_copies([result for result in app.library.summaries("result") if result.is_finished])
            name = f"rywal-results-{time.strftime('%Y-%m-%d')}.csv"
            app.device.download(name, as_csv(results[::-1], Words(app.language)))


def _rematch(app: AppState, save: Save, seed: int) -> None:
    """A friend's deal is new to the player, until they have finished it themselves."""
    account = view_of(save.game.id)(app.page_scene()).account
    is_replay = seed == save.position.seed and bool(app.library.results_of_deal(save.game.id, seed))
    app.show(app.library.begin(save.game, account.begun_again(seed), is_replay=is_replay))
