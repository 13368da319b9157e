"""PyScript's entry point."""

import gc
import os

from sitecustomize import archives

for name in ("app", "site", "native"):
    archives.mount(f"/{name}.zip", f"/{name}")
# There are no plugins and no time zone files, and looking for them costs start-up time.
os.environ.update(PYDANTIC_DISABLE_PLUGINS="1", PYTHONTZPATH="")

from rywal.browser.page import start  # noqa: E402

start()
# sitecustomize.py paused the collector. What start-up made stays, so collections need not look at it.
gc.freeze()
gc.enable()
