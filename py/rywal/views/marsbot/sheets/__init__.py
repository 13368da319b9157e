"""The sheets of MarsBot's base game."""

from rywal.views.marsbot.sheets.board import HexSheet, TrackSheet
from rywal.views.marsbot.sheets.boards import BoardsSheet
from rywal.views.marsbot.sheets.cards import BonusSheet, CardSheet, DeckSheet, FindCardSheet
from rywal.views.marsbot.sheets.explaining import LegendSheet, WhySheet
from rywal.views.marsbot.sheets.moves import GoalSheet, MovesSheet
from rywal.views.marsbot.sheets.score import ScoreSheet
from rywal.views.marsbot.sheets.seat import SeatSheet
from rywal.views.marsbot.sheets.values import OtherValuesSheet, ValueSheet
from rywal.views.sheet import Sheet, Sheets

SHEETS: Sheets = {
    "boards": BoardsSheet,
    "bonus": BonusSheet,
    "card": CardSheet,
    "checklist": Sheet,
    "deck": DeckSheet,
    "find_card": FindCardSheet,
    "goal": GoalSheet,
    "hex": HexSheet,
    "legend": LegendSheet,
    "moves": MovesSheet,
    "other_values": OtherValuesSheet,
    "reset": Sheet,
    "score": ScoreSheet,
    "seat": SeatSheet,
    "track": TrackSheet,
    "value": ValueSheet,
    "why": WhySheet,
}
