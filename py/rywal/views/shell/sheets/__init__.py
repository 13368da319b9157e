"""The sheets of the home screen, and those that every game has."""

from rywal.views.sheet import Sheet, Sheets
from rywal.views.shell.sheets.deal import DealSheet
from rywal.views.shell.sheets.device import DeviceSheet
from rywal.views.shell.sheets.library import BinSheet, GameSheet, PasteSheet
from rywal.views.shell.sheets.rules import RulesSheet
from rywal.views.shell.sheets.sharing import OfferSheet, ShareComponentsSheet, ShareSheet
from rywal.views.shell.sheets.story import LogSheet, WhySheet

SHEETS: Sheets = {
    "bin": BinSheet,
    "device": DeviceSheet,
    "deal": DealSheet,
    "discard": Sheet,
    "empty_bin": Sheet,
    "exporting": Sheet,
    "fault": Sheet,
    "game": GameSheet,
    "importing": Sheet,
    "licences": Sheet,
    "log": LogSheet,
    "menu": Sheet,
    "offer": OfferSheet,
    "paste": PasteSheet,
    "rules": RulesSheet,
    "share": ShareSheet,
    "share_components": ShareComponentsSheet,
    "why": WhySheet,
}
