"""Reads `lessons/course.yaml`."""

import re
from collections.abc import Callable, Collection
from pathlib import Path

from lessonreel.base.findings import Finding, Problem, Refusal, suggestion
from lessonreel.base.labels import LABEL_NAMES
from lessonreel.base.palette import check_color
from lessonreel.base.paths import is_inside_course
from lessonreel.base.textfile import display_name, read_text
from lessonreel.base.yamltree import Entries, Node, Scalar, read_yaml
from lessonreel.course.model import (
    LABEL,
    PHRASES,
    VOICES_FOLDER,
    Asset,
    Course,
    ThemeSettings,
    VoiceSettings,
    is_language_tag,
)

SETTINGS_FILE = "course.yaml"
MAX_ASSET_BYTES = 50_000_000
SLOWEST, FASTEST = 0.5, 2.0
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
LOGO_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_KEYS = (
    "title",
    "id",
    "description",
    "language",
    "voice",
    "voices",
    "theme",
    "pronunciations",
    "phrases",
)

Rule = Callable[[str], None]
"""A check that raises `Problem` if the text is not allowed."""


def load_course(root: Path, check_voice: Rule | None = None) -> Course:
    """Reads the course whose `lessons/` is in `root`. With no settings file, it has the defaults.

    This layer does not know the voices, so a caller that will use one passes the check of its name.
    """
    path = root / "lessons" / SETTINGS_FILE
    if not path.exists():
        return Course(root, path.parent, id=slug(root.name), title=root.name)
    reader = _Reader(root, path, check_voice)
    course = reader.course(read_yaml(read_text(path), reader.file))
    if reader.findings:
        raise Refusal(*sorted(reader.findings))
    return course


def slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.casefold())) or "course"


class _Reader:
    def __init__(self, root: Path, path: Path, check_voice: Rule | None) -> None:
        self.check_voice = check_voice
        self.root, self.folder, self.file = root, path.parent, display_name(path)
        self.findings: list[Finding] = []

    def course(self, node: Node | None) -> Course:
        given = self.mapping(node, SETTINGS_FILE, _KEYS)
        title = self.text(given, "title") or self.root.name
        language = self.text(given, "language") or "en"
        self.check_language(given.get("language"), language)
        spoken_as = self.mapping(given.get("pronunciations"), "pronunciations")
        return Course(
            root=self.root,
            lessons_folder=self.folder,
            id=self.text(given, "id") or slug(title),
            title=title,
            description=self.text(given, "description"),
            language=language,
            voice=self.voice(given.get("voice")),
            voices=self.voices(given.get("voices")),
            theme=self.theme(given.get("theme")),
            pronunciations={word: self.text(spoken_as, word) for word in spoken_as},
            phrases=self.phrases(given.get("phrases"), language),
        )

    def phrases(self, node: Node | None, language: str) -> dict[str, dict[str, str]]:
        """Those of another language than the course's are indented under its tag."""
        given = self.mapping(node, "phrases")
        found: dict[str, dict[str, str]] = {}
        for name, value in given.items():
            if isinstance(value, Entries) and is_language_tag(name):
                tag, entries = name, self.mapping(value, name)
            else:
                tag, entries = language, {name: value}
            labels = self.mapping(entries.get("labels"), "labels")
            found.setdefault(tag.lower(), {}).update(
                [self.phrase(entries, key) for key in entries if key != "labels"]
                + [self.label(labels, key) for key in labels]
            )
        return found

    def label(self, given: dict[str, Node], key: str) -> tuple[str, str]:
        text, names = self.text(given, key), LABEL_NAMES.get(key, "")
        if key not in LABEL_NAMES:
            self.report(given[key], f"unknown label '{key}'{suggestion(key, LABEL_NAMES)}")
        elif not text or set(re.findall(r"\{\w+\}|[{}]", text)) != set(names.split()):
            needed = f"{names} and no other braces" if names else "its words, with no braces"
            self.report(given[key], f"the label '{key}' needs {needed}")
        return LABEL + key, text

    def phrase(self, given: dict[str, Node], key: str) -> tuple[str, str]:
        name, text = "−" if key == "-" else key.lower(), self.text(given, key)
        if name not in PHRASES and (len(name) > 1 or name.isalpha() or name.isdecimal()):
            self.report(given[key], f"unknown phrase '{key}'{suggestion(key, PHRASES)}")
        elif not text or PHRASES.get(name, "") not in text:
            self.report(given[key], f"the phrase '{key}' needs {PHRASES.get(name) or 'its words'}")
        return name, text

    def voice(self, node: Node | None) -> VoiceSettings:
        given = self.shorthand(node, "voice", ("name", "speed", "folder"))
        speed = self.text(given, "speed") or "1"
        if not re.fullmatch(r"\d*\.?\d+", speed) or not SLOWEST <= float(speed) <= FASTEST:
            self.report(
                given["speed"], f"speed is a number from {SLOWEST} to {FASTEST}, not '{speed}'"
            )
            speed = "1"
        folder = self.text(given, "folder") or VOICES_FOLDER
        return VoiceSettings(self.voice_name(given, "name"), float(speed), folder)

    def voices(self, node: Node | None) -> dict[str, str]:
        given = self.mapping(node, "voices")
        for language, name in given.items():
            self.check_language(name, language)
        return {language.casefold(): self.voice_name(given, language) for language in given}

    def voice_name(self, given: dict[str, Node], key: str) -> str:
        name = self.text(given, key)
        if name and self.check_voice:
            self.check(given[key], self.check_voice, name)
        return name

    def check_language(self, node: Node | None, tag: str) -> None:
        if node and not is_language_tag(tag):
            self.report(node, f"'{tag}' is no language code, such as en or en-GB")

    def theme(self, node: Node | None) -> ThemeSettings:
        given = self.shorthand(node, "theme", ("base", "background", "colors", "font", "logo"))
        base = self.text(given, "base").lower() or "dark"
        if base not in ("dark", "light"):
            self.report(given["base"], f"a theme is dark or light, not '{base}'")
        colors = self.mapping(given.get("colors"), "colors")
        font = self.text(given, "font")
        is_file = font.lower().endswith(FONT_SUFFIXES)
        return ThemeSettings(
            base="light" if base == "light" else "dark",
            background=self.color(given, "background") if "background" in given else None,
            colors={name: self.color(colors, name) for name in colors},
            font=self.asset(given, "font", FONT_SUFFIXES) if is_file else font or None,
            logo=self.asset(given, "logo", LOGO_SUFFIXES) if self.text(given, "logo") else None,
        )

    def color(self, given: dict[str, Node], key: str) -> str:
        color = self.text(given, key).lower()
        if not color:
            self.report(
                given[key], f"'{key}' has no colour; write a hex one in quotes: \"#58c4dd\""
            )
        else:
            self.check(given[key], check_color, color)
        return color

    def asset(self, given: dict[str, Node], key: str, suffixes: tuple[str, ...]) -> Asset | None:
        name = self.text(given, key)
        path = (self.folder / name).resolve()
        if not name.lower().endswith(suffixes):
            problem = f"is not one of {', '.join(suffixes)}"
        elif not is_inside_course(path, self.root):
            problem = "is outside the course"
        elif not path.is_file():
            problem = f"is not there; the path starts from {display_name(self.folder)}/"
        elif path.stat().st_size > MAX_ASSET_BYTES:
            problem = f"is past the limit of {MAX_ASSET_BYTES // 1_000_000} MB"
        else:
            return Asset(path.name, path.read_bytes())
        self.report(given[key], f"the {key} '{name}' {problem}")
        return None

    def shorthand(self, node: Node | None, what: str, keys: tuple[str, ...]) -> dict[str, Node]:
        """`theme: light` is short for a mapping with only its first key."""
        return {keys[0]: node} if isinstance(node, Scalar) else self.mapping(node, what, keys)

    def mapping(self, node: Node | None, what: str, keys: Collection[str] = ()) -> dict[str, Node]:
        if node is None or (isinstance(node, Scalar) and not node.text):
            return {}
        if not isinstance(node, Entries):
            self.report(node, f"{what} takes lines of the form 'name: value'")
            return {}
        given: dict[str, Node] = {}
        for key, value in node.entries:
            name = key.text.strip() if isinstance(key, Scalar) else ""
            if keys:
                name = name.lower().replace("colours", "colors")
            if not name or (keys and name not in keys):
                self.report(key, f"unknown setting '{name}' in {what}{suggestion(name, keys)}")
            elif name in given:
                self.report(key, f"'{name}' is set twice")
            else:
                given[name] = value
        return given

    def text(self, given: dict[str, Node], key: str) -> str:
        node = given.get(key)
        if isinstance(node, Scalar):
            return node.text.strip()
        if node is not None:
            self.report(node, f"'{key}' takes one line of text; put it in quotes")
        return ""

    def check(self, node: Node, rule: Rule, text: str) -> None:
        try:
            rule(text)
        except Problem as problem:
            self.report(node, str(problem))

    def report(self, node: Node, message: str) -> None:
        if (finding := Finding(self.file, node.line, message)) not in self.findings:
            self.findings.append(finding)
