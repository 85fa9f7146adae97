"""Canvas's REST API, as far as publishing a course needs it."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from time import sleep
from typing import Any

import httpx

from lessonreel.base.findings import Problem
from lessonreel.publish.private import config_folder, read_private
from lessonreel.publish.record import Report
from lessonreel.publish.service import Service, UncertainFailure, secure_url

_EXAMPLE = "https://school.instructure.com/courses/123"
_MOST_POLLS = 370  # about an hour
_MOST_REDIRECTS = 5


@dataclass(frozen=True)
class Address:
    origin: str
    course: str

    @classmethod
    def parse(cls, text: str | None) -> "Address":
        """Any page of the course will do. It is never taken from `published.json`, where an
        edit by someone else could send the token to their host."""
        text = (text or os.environ.get("CANVAS_COURSE", "")).strip()
        if not text:
            raise Problem(f"name the Canvas course with --course {_EXAMPLE}, or in CANVAS_COURSE")
        found = re.search(r"/courses/([\d~]+)(?![^/?#])", text)
        if not found:
            raise Problem(f"the Canvas course's address should look like {_EXAMPLE}")
        url = secure_url(text if "://" in text else f"https://{text}")
        return cls(f"{url.scheme}://{url.netloc.decode()}", found[1])

    def __str__(self) -> str:
        return f"{self.origin}/courses/{self.course}"


class CanvasApi(Service):
    name = "Canvas"

    def __init__(self, address: Address, report: Report) -> None:
        path, host = config_folder() / "canvas.json", address.origin.partition("://")[2]
        token = os.environ.get("CANVAS_TOKEN") or read_private(path).get(host)
        if not token:
            raise Problem(
                "no Canvas token: make one under Account > Settings > New Access Token, then set"
                f' CANVAS_TOKEN or write {{"{host}": "TOKEN"}} to {path}'
            )
        super().__init__(address.origin, report)
        self.use_token(token.strip())
        self.course = f"/api/v1/courses/{address.course}"

    def is_throttled(self, response: httpx.Response) -> bool:
        older = response.status_code == 403 and "Rate Limit Exceeded" in response.text
        return older or super().is_throttled(response)

    def cause(self, response: httpx.Response) -> str:
        reply = response.json()
        message = reply.get("message") or reply["errors"][0]["message"]
        hint = "; check the course's address, and that the token is current and a teacher's"
        return f"{message}{hint if response.status_code in (401, 403, 404) else ''}"

    def start_import(self, cartridge: Path) -> int:
        """Canvas cannot resume an upload: a broken one starts again, and never imports."""
        failures = 0
        while True:
            try:
                return self._upload(cartridge)
            except UncertainFailure as failure:
                self.back_off(failures, str(failure))
                failures += 1

    def _upload(self, cartridge: Path) -> int:
        form = {
            "migration_type": "canvas_cartridge_importer",
            "pre_attachment[name]": cartridge.name,
            "pre_attachment[size]": cartridge.stat().st_size,
            "settings[overwrite_quizzes]": "true",
        }
        migration = self.call("POST", f"{self.course}/content_migrations", data=form)
        ticket = migration["pre_attachment"]
        if not ticket.get("upload_url"):
            raise Problem(f"Canvas will not take the upload: {ticket.get('message', 'no reason')}")
        with cartridge.open("rb") as file:
            fields = {"data": ticket.get("upload_params"), "files": {"file": file}}
            stored = self.request("POST", ticket["upload_url"], signed=False, **fields)
        if stored.has_redirect_location:
            stored = self.request("GET", stored.headers["Location"])
        self.require_success(stored)
        return int(migration["id"])

    def finish_import(self, migration_id: int) -> list[str]:
        """Waits for the import, and gives the reasons why it is incomplete, if it is."""
        migration = self.find(f"content_migrations/{migration_id}")
        if migration is None:
            return ["Canvas no longer knows of it"]
        for polls in count(1):
            progress = self.call("GET", migration["progress_url"])
            if progress["workflow_state"] in ("completed", "failed"):
                break
            if polls == _MOST_POLLS:
                raise Problem("Canvas is still importing; run the command again to go on waiting")
            sleep(min(polls, 10))
        faults = self._faults(migration["migration_issues_url"])
        if progress["workflow_state"] == "failed" and not faults:
            faults.append(progress.get("message") or "Canvas gave no reason")
        return [self.without_secrets(fault) for fault in faults]

    def _faults(self, url: str) -> list[str]:
        faults = []
        for issue in self.items(url):
            text = issue["description"]
            # Canvas files a quiz or a video that did not arrive under mere warnings.
            if issue["issue_type"] == "error" or re.search("Import Error|Missing links", text):
                faults.append(text)
            else:
                self.report(self.without_secrets(f"Canvas warns: {text}"))
        return faults

    def items(self, url: str, **query: str) -> Iterator[Any]:
        """Every page of a list."""
        response = self.request("GET", url, params={"per_page": "100", **query})
        yield from self.reply(response)
        while "next" in response.links:
            response = self.request("GET", response.links["next"]["url"])
            yield from self.reply(response)

    def find(self, path: str) -> Any:
        """Returns what the course has at that path, or None."""
        response = self.request("GET", f"{self.course}/{path}")
        return None if response.status_code == 404 else self.reply(response)

    def quiz(self, identifier: str) -> Any:
        """Returns the quiz that was imported under that identifier, or None."""
        quizzes = self.items(f"{self.course}/quizzes")
        return next((quiz for quiz in quizzes if quiz["migration_id"] == identifier), None)

    def change(self, path: str, kind: str, **fields: object) -> None:
        """Sets those fields and no other. Example: `change("quizzes/3", "quiz", title="A")`."""
        self.call("PUT", f"{self.course}/{path}", json={kind: fields})

    def download(self, url: str) -> bytes:
        """Canvas redirects to a file store, which is not given the token."""
        response = self.request("GET", url, signed=self.is_own(url))
        for _ in range(_MOST_REDIRECTS):
            if response.has_redirect_location:
                url = str(response.url.join(response.headers["Location"]))
                response = self.request("GET", url, signed=False)
        self.require_success(response)
        return response.content
