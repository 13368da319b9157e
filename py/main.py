"""PyScript's entry point."""

import gc
import os
import sys

sys.path[:0] = ["/app.zip", "/site.zip"]
# There are no plugins, and looking for them costs start-up time.
os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"

from rywal.browser.page import start  # noqa: E402

start()
# sitecustomize.py paused the collector. What start-up made stays, so collections need not look at it.
gc.freeze()
gc.enable()
