"""HTTP for a platform: patient when throttled, and with the credential for its own host only."""

import json
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from time import sleep
from typing import Any, NoReturn, Self

import httpx

from lessonreel.base.findings import Problem

_WAITS = (1, 2, 4, 8, 16, 32, 60)
_LONGEST_WAIT = 300
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")

logging.getLogger("httpx").setLevel(logging.WARNING)  # it would log upload addresses


class UncertainFailure(Problem):
    """The connection or the server failed, so whether the request took effect is unknown."""

    def __init__(self, cause: str, response: httpx.Response | None = None) -> None:
        super().__init__(cause)
        self.response = response


class _Reply(dict[str, Any]):
    def __missing__(self, key: str) -> NoReturn:
        raise Problem(f"the platform's reply has no '{key}'")


def secure_url(address: str) -> httpx.URL:
    """Refuses an address to which a credential or a lesson would travel unencrypted."""
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL:
        raise Problem("that is not a web address") from None
    allowed = ("https", "http") if url.host in _THIS_MACHINE else ("https",)
    if not url.host or url.scheme not in allowed:
        raise Problem(f"the address of {url.host or 'the platform'} must start with https://")
    return url


class Service(ABC):
    """A platform's subclass says how it throttles and how it words an error."""

    name: str

    def __init__(self, origin: str, report: Callable[[str], None]) -> None:
        self.origin = secure_url(origin)
        self.report = report
        self._token = ""
        self._secrets: set[str] = set()
        self._client = httpx.Client(timeout=httpx.Timeout(300, connect=20))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def keep_secret(self, *secrets: str) -> None:
        self._secrets.update(filter(None, secrets))

    def use_token(self, token: str) -> None:
        if not re.fullmatch(r"[!-~]+", token):
            raise Problem(f"the {self.name} token holds spaces or other characters that none has")
        self._token = token
        self.keep_secret(token)

    def without_secrets(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        return text

    def is_own(self, url: str) -> bool:
        target = self.origin.join(url)
        return (target.scheme, target.netloc) == (self.origin.scheme, self.origin.netloc)

    def is_throttled(self, response: httpx.Response) -> bool:
        return response.status_code == 429

    @abstractmethod
    def cause(self, response: httpx.Response) -> str:
        """Why the request was refused, and what to do about it."""

    def send(self, method: str, url: str, *, signed: bool = True, **options: Any) -> httpx.Response:
        """Sends the request once, and follows no redirect."""
        target = secure_url(str(self.origin.join(url)))
        headers = dict(options.pop("headers", {}))
        if signed:
            if not self.is_own(url):
                raise Problem(
                    f"{self.name} pointed to another host, {target.host}; nothing went there"
                )
            headers["Authorization"] = f"Bearer {self._token}"
        try:
            response = self._client.request(method, target, headers=headers, **options)
        except httpx.RequestError as error:
            cause = self.without_secrets(str(error)) or type(error).__name__
            raise UncertainFailure(f"the connection to {target.host} failed: {cause}") from None
        if response.is_server_error:
            raise UncertainFailure(
                f"{self.name} failed with status {response.status_code}", response
            )
        return response

    def request(
        self, method: str, url: str, *, repeatable: bool = False, **options: Any
    ) -> httpx.Response:
        """Waits out throttling. A broken POST is sent again only if a second one does no harm."""
        failures = 0
        while True:
            try:
                response = self.send(method, url, **options)
            except UncertainFailure as failure:
                if method == "POST" and not repeatable:
                    raise
                self.back_off(failures, str(failure), failure.response)
            else:
                if not self.is_throttled(response):
                    return response
                self.back_off(failures, f"{self.name} is throttling requests", response)
            failures += 1

    def back_off(self, failures: int, cause: str, response: httpx.Response | None = None) -> None:
        """Waits longer after each failure, or as long as the response asks; at last gives up."""
        asked = response.headers.get("Retry-After", "") if response else ""
        least = int(asked) if asked.isdecimal() else 0
        if failures >= len(_WAITS) or least > _LONGEST_WAIT:
            raise Problem(f"{cause}; run the command again later, and it will resume")
        pause = max(_WAITS[failures], least)
        self.report(f"{cause}; trying again in {pause} s")
        sleep(pause)

    def reply(self, response: httpx.Response) -> Any:
        """Returns the JSON of the response, or raises `Problem` if the request failed."""
        self.require_success(response)
        try:
            return json.loads(response.content, object_hook=_Reply)
        except ValueError:
            raise Problem(f"{response.url.host} did not answer as {self.name} does") from None

    def require_success(self, response: httpx.Response) -> None:
        if not response.is_success:
            try:
                cause = self.cause(response)
            except (ValueError, LookupError, TypeError, AttributeError):
                cause = response.reason_phrase
            cause = self.without_secrets(cause)[:400]
            raise Problem(f"{self.name} refused ({response.status_code}): {cause}")

    def call(self, method: str, url: str, **options: Any) -> Any:
        return self.reply(self.request(method, url, **options))
