"""Paolo's sheets."""

from rywal.views.paolo.sheets.advice import HintSheet, ReviewSheet
from rywal.views.paolo.sheets.board import DistrictSheet, LegendSheet, SpaceSheet
from rywal.views.paolo.sheets.box import AddTokenSheet, EditDistrictSheet
from rywal.views.paolo.sheets.corrections import GangSheet, TurnSheet, WealthSheet
from rywal.views.paolo.sheets.sending import SendSheet
from rywal.views.paolo.sheets.tokens import TokenSheet
from rywal.views.sheet import Sheet, Sheets

SHEETS: Sheets = {
    "add_token": AddTokenSheet,
    "district": DistrictSheet,
    "edit_district": EditDistrictSheet,
    "gang": GangSheet,
    "hint": HintSheet,
    "legend": LegendSheet,
    "reset": Sheet,
    "review": ReviewSheet,
    "send": SendSheet,
    "solo": Sheet,
    "space": SpaceSheet,
    "token": TokenSheet,
    "turn": TurnSheet,
    "wealth": WealthSheet,
}
