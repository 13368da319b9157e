"""`rywal build`: write the static site into a folder."""

import contextlib
from pathlib import Path

from rywal.cli.site import Files
from rywal.cli.site.assemble import assemble
from rywal.core.errors import RywalError

# Lists the files that we wrote. No others are ever removed.
RECORD = ".rywal-build"


def build(out: Path) -> None:
    try:
        earlier = _earlier_files(out)
        site = assemble()
        _write(site, out, earlier)
    except OSError as error:
        raise RywalError(f"cannot write the site to {out}: {error.strerror}") from error
    print(f"Wrote {len(site)} files ({sum(map(len, site.values())) / 1e6:.1f} MB) to {out}")


def _earlier_files(out: Path) -> set[str]:
    if (out / RECORD).is_file():
        listed = set((out / RECORD).read_text("utf-8", "replace").splitlines())
        return listed & {path.relative_to(out).as_posix() for path in out.rglob("*")}
    if out.exists() and any(out.iterdir()):
        raise RywalError(f"{out} is not empty and is not an earlier build of Rywal; choose another folder")
    return set()


def _write(site: Files, out: Path, earlier: set[str]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for stale in earlier - site.keys():
        (out / stale).unlink()
        with contextlib.suppress(OSError):  # Goes only when it is empty.
            (out / stale).parent.rmdir()
    (out / RECORD).write_text("".join(f"{path}\n" for path in sorted(site)), "utf-8")
    for path, content in site.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)
