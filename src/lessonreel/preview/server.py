"""Serves the preview to this machine's browser, and to nothing else."""

import asyncio
import socket
import tempfile
import threading
import webbrowser
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from lessonreel.build.request import Request
from lessonreel.preview.session import Session

HOST = "127.0.0.1"
_LONGEST_WAIT, _STEP = 10.0, 0.02
_FIRST_PORT, _PORTS, _PORTS_TRIED = 8200, 500, 10
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; media-src 'self' blob:; img-src data:; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class _Choice(BaseModel):
    lesson: str
    overrides: dict[str, str]


def serve(
    lesson: Path, request_for: Callable[[Path], Request], port: int | None, browse: bool
) -> None:
    with (
        _listen(port, lesson.parent) as listener,
        tempfile.TemporaryDirectory(prefix="lessonreel-", ignore_cleanup_errors=True) as folder,
    ):
        port = listener.getsockname()[1]
        session = Session(lesson, request_for, Path(folder).resolve())
        session.start()
        print(f"Preview at http://{HOST}:{port}/ (Ctrl-C stops it)", flush=True)
        if browse:
            threading.Thread(
                target=webbrowser.open, args=[f"http://{HOST}:{port}/"], daemon=True
            ).start()
        config = uvicorn.Config(
            _app(session, port), log_level="critical", timeout_graceful_shutdown=0
        )
        try:
            uvicorn.Server(config).run([listener])
        finally:
            session.stop()


def _listen(port: int | None, lessons: Path) -> socket.socket:
    """A course has the same port at each start, so that a page left open finds it again."""
    if port is None:
        usual = _FIRST_PORT + zlib.crc32(bytes(lessons)) % _PORTS
        for each in range(usual, usual + _PORTS_TRIED):
            with suppress(OSError):
                return socket.create_server((HOST, each))
    return socket.create_server((HOST, port or 0))


def _app(session: Session, port: int) -> Starlette:
    hosts = {f"{HOST}:{port}", f"localhost:{port}"}

    async def guard(request: HttpRequest, proceed: RequestResponseEndpoint) -> Response:
        host = request.headers.get("host")
        if (
            host not in hosts
            or request.headers.get("origin", f"http://{host}") != f"http://{host}"
            or request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        ):
            return Response("The preview answers only its own page.", 403)
        response = await proceed(request)
        response.headers.update(_HEADERS)
        return response

    async def state(request: HttpRequest) -> Response:
        """Answers as soon as the state is not the version that the page already has."""
        for _ in range(round(_LONGEST_WAIT / _STEP)):
            if session.state["version"] != request.query_params.get("have"):
                break
            await asyncio.sleep(_STEP)
        return JSONResponse(session.state)

    async def choose(request: HttpRequest) -> Response:
        try:
            choice = _Choice.model_validate_json(await request.body())
        except ValidationError:
            return Response(status_code=400)
        return Response(status_code=204 if session.choose(choice.lesson, choice.overrides) else 404)

    async def video(request: HttpRequest) -> Response:
        path = session.drafts.videos.get(request.path_params["name"])
        return FileResponse(path, media_type="video/mp4") if path else Response(status_code=404)

    routes = [
        Route("/state", state),
        Route("/choose", choose, methods=["POST"]),
        Route("/video/{name}", video),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    return Starlette(routes=routes, middleware=[Middleware(BaseHTTPMiddleware, dispatch=guard)])
