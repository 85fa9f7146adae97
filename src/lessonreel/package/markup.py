"""XML and HTML in which an author's text stays text."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

import jinja2
from lxml import etree
from lxml.builder import ElementMaker
from markupsafe import Markup, escape

from lessonreel.timeline.clock_time import clock
from lessonreel.timeline.model import StyledText

Element: TypeAlias = etree._Element

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_TAGS = {"bold": "strong", "italic": "em", "code": "code"}


def printable(text: str) -> str:
    """XML cannot hold control characters, even escaped."""
    return _NOT_IN_XML.sub("", text)


class Maker:
    """Builds elements. Example: `Maker()("item", "a < b", title="x")`."""

    def __init__(self, namespace: str | None = None, **prefixes: str) -> None:
        names = dict([(None, namespace), *prefixes.items()]) if namespace else None
        self._make = ElementMaker(namespace=namespace, nsmap=names)

    def __call__(self, tag: str, /, *children: object, **attributes: str) -> Element:
        return self._make(
            tag,
            *(printable(child) if isinstance(child, str) else child for child in children),
            **{name: printable(value) for name, value in attributes.items()},
        )


def xml_bytes(root: Element, *, indent: bool = True) -> bytes:
    """Indenting is safe only where no element mixes text with other elements."""
    body: bytes = etree.tostring(root, encoding="utf-8", pretty_print=indent)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + body


def rich_html(spans: Iterable[StyledText], plain: str = "") -> Markup:
    """Inline HTML that is also well-formed XML. `plain` stands in if there are no spans."""
    return Markup().join(map(_span_html, spans)) or escape(printable(plain))


def _span_html(span: StyledText) -> Markup:
    if span.mathml:
        return Markup(span.mathml)
    text = escape(printable(span.text))
    tag = _TAGS.get(span.style)
    return Markup("<{0}>{1}</{0}>").format(tag, text) if tag else text


def render(template: str, **context: object) -> bytes:
    return printable(_environment().get_template(template).render(context)).encode()


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("lessonreel.package", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["clock"] = clock
    environment.globals["rich"] = rich_html
    return environment
