"""Pairs what a caption shows of a formula with what the voice says of it."""

from collections.abc import Callable
from dataclasses import dataclass

from lessonreel.formulas.plain import node_texts, normalised
from lessonreel.formulas.tree import Node, spread

# A longer piece is shared out, so that a caption can break inside it.
_LONGEST_SHOWN = 24


@dataclass(frozen=True)
class FormulaSpeech:
    """How a language says formulas."""

    # Gives the words for each of `items(formula)`, or "" for one that an earlier phrase took in.
    # It raises `Problem` for what it cannot say.
    phrases: Callable[[Node], list[str]]
    # Cleans up a run of those phrases, once they are joined by spaces.
    tidy: Callable[[str], str]


def timed_words(formula: Node, speech: FormulaSpeech) -> list[tuple[str, str]]:
    nodes = spread(formula)
    phrases = iter(speech.phrases(formula))
    chunks: list[tuple[str, str]] = []
    for node, text in zip(nodes, node_texts(nodes), strict=True):
        words = "" if node.kind == "space" else next(phrases)
        is_apart = chunks and (chunks[-1][0].endswith(" ") or text.startswith(" "))
        if chunks and not (
            is_apart and text.strip() and words.strip(", ") and chunks[-1][0].strip()
        ):
            before, said = chunks.pop()
            text, words = before + text, f"{said} {words}"
        chunks.append((text, words))
    pairs = []
    for at, (text, words) in enumerate(chunks, 1):
        has_pause = at < len(chunks) and "," in (words.rstrip()[-1:], chunks[at][1].lstrip()[:1])
        pause = "," if has_pause else ""
        pairs += _shared_out(normalised(text), speech.tidy(words) + pause)
    return [pair for pair in pairs if any(pair)]


def _shared_out(shown: str, spoken: str) -> list[tuple[str, str]]:
    if len(shown) <= _LONGEST_SHOWN:
        return [(shown, spoken)]
    texts, words = shown.split(" "), spoken.split()
    cuts = [len(words) * index // len(texts) for index in range(len(texts) + 1)]
    return [(text, " ".join(words[cuts[at] : cuts[at + 1]])) for at, text in enumerate(texts)]
