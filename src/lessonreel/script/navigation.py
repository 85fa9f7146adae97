"""A site's row of links to its other pages, which says nothing in a video."""

from collections.abc import Sequence

from markdown_it.token import Token

_BARS = set("|·•<>«»←→")


def is_navigation(tokens: Sequence[Token]) -> bool:
    """Whether a paragraph is several links, with only bars or arrows between them."""
    links = depth = 0
    between = set[str]()
    for token in tokens:
        if token.type in ("link_open", "link_close"):
            links, depth = links + (token.nesting > 0), depth + token.nesting
        elif token.type == "image":
            return False
        elif not depth and token.type != "html_inline":
            between.update("".join(token.content.split()))
    return links > 1 and bool(between) and between <= _BARS
