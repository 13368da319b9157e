"""Made-up results, which History shows from their summaries alone."""

from itertools import count

from rywal.core.position import Standing
from rywal.core.storage import MemoryStorage
from rywal.views.home import SaveSummary

DAY = 86_400
_numbers = count(1)


def result(player, bot, *labels, game="marsbot", **facts):
    """Each is played a day after the one before. `labels` are without the game's id; a tie goes to the bot."""
    number = next(_numbers)
    standing = Standing(bot_score=bot, player_score=player, winner="player" if (player or 0) > bot else "bot")
    keys = [label if label.startswith("history.") else f"{game}.{label}" for label in labels]
    known = {"played": 1_700_000_000 + number * DAY, "seed": number, "rounds": 12} | facts
    return SaveSummary(id=f"r{number}", game=game, standing=standing, labels=keys, **known)


def shelved(results):
    storage = MemoryStorage()
    storage.values = {f"result:{each.id}": each.model_dump_json(exclude_defaults=True) for each in results}
    return storage
