"""The page's own files, which a browser fetches once for each version of them."""

import hashlib
import mimetypes
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

PAGE = Path(__file__).parent.parent / "page"
FOR_EVER = "public, max-age=31536000, immutable"


def _version() -> str:
    files = sorted(file for file in PAGE.rglob("*") if file.is_file())
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


# Scripts import each other by relative paths, so all of them are then fetched from under this.
LASTING = f"/static-{_version()}"


def page_routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where they are often wrong, and modules then fail.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    html = (PAGE / "index.html").read_text("utf-8")
    html = re.sub(r'"static/(?=css/|js/)', f'"{LASTING[1:]}/', html)

    async def index(request: Request) -> Response:
        return HTMLResponse(html)

    files = StaticFiles(directory=PAGE)
    return [Route("/", index), Mount(LASTING, files), Mount("/static", files)]
