"""`rywal serve`: build the site and serve it on this machine."""

import contextlib
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from rywal.cli.site import Files
from rywal.cli.site.assemble import assemble
from rywal.core.errors import RywalError

# Spelled out, because the system's own table may be wrong about the types that browsers insist on.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingHTTPServer):
    """Serves `files` from memory, on loopback, under the path `prefix`."""

    request_queue_size = 64  # The service worker asks for every file at once.
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    def __init__(self, port: int, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files: Files = {}
        self.prefix = prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def content(self, name: str) -> bytes | None:
        return self.files.get(name)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        name = path.removeprefix(self.server.prefix) or "index.html"
        content = self.server.content(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet."""


def serve(port: int) -> None:
    try:
        server = SiteServer(port)
    except OSError as error:
        raise RywalError(f"cannot serve on port {port}: {error.strerror}; choose another with --port") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        server.files = assemble()
        print(f"Rywal is at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
