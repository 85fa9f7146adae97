"""A web server on 127.0.0.1 for one test."""

import json
import mimetypes
import re
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))


def file_reply(files, request):
    """What a static host would answer, with the ranges that seeking needs."""
    data = files.get(request.path[1:])
    if data is None:
        return 404, {}, b""
    headers = {"Content-Type": mimetypes.guess_type(request.path)[0]}
    if asked := re.match(r"bytes=(\d+)-", request.headers.get("Range", "")):
        span = f"bytes {asked[1]}-{len(data) - 1}/{len(data)}"
        return 206, {**headers, "Content-Range": span}, data[int(asked[1]) :]
    return 200, headers, data


@contextmanager
def serving(respond):
    """Gives the origin. `respond` gives (status, headers, bytes or JSON), or None to hang up."""
    errors = []

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            url = urlsplit(self.path)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            query = dict(parse_qsl(url.query))
            try:
                reply = respond(Request(self.command, url.path, query, self.headers, body))
            except Exception as error:
                errors.append(error)
                reply = 400, {}, b""
            if reply is None:
                return
            status, headers, body = reply
            data = body if isinstance(body, bytes) else json.dumps(body).encode()
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(data)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

        do_GET = do_POST = do_PUT = do_DELETE = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            if errors:
                raise errors[0]
