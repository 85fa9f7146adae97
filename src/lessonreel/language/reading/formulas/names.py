"""What is read by its name: functions, sums and integrals, words, and substances."""

import unicodedata
from dataclasses import replace

from lessonreel.formulas import idioms
from lessonreel.formulas.tree import Node, base_of, items
from lessonreel.formulas.vocabulary import ACCENTS, LIMIT_FUNCTIONS, RELATIONS
from lessonreel.language.reading.chemistry import say_substance
from lessonreel.language.reading.formulas.place import NOTHING, Phrase, Place
from lessonreel.language.reading.formulas.scripts import scripts

_LARGE = "∑∏∫∬∭∮⋃⋂"
_LONGEST_WORD = 30


def substance(place: Place) -> Phrase | None:
    found = place.substances.get(place.at)
    if not found:
        return None
    words = say_substance(found.substance, place.wording, place.reader.read)
    return Phrase(words, found.end, is_linked=False)


def combination(place: Place) -> Phrase | None:
    """⁵C₂ and ₙPᵣ, which count choices and orders."""
    node = place[0]
    if node.kind != "prescript" or all(node.children[1:]) or node.children[0].kind != "script":
        return None
    letter, chosen, raised = node.children[0].children
    phrase = {"C": "choose", "P": "permute"}.get(idioms.bare_letter(letter).text)
    if not phrase or raised or base_of(place[1]).kind == "font" or letter.kind == "substance":
        return None
    total = node.children[1] or node.children[2]
    return place.phrase(place.say(phrase, *map(place.reader.operand, (total, chosen))))


def word_at(place: Place) -> str:
    """Finds a word typed as bare letters, like the "loss" of $loss = 16$. A product is no word."""
    before, start = _typed_letter(place[-1]), _typed_letter(base_of(place[0])).at
    if before.kind == "letter" and before.at + 1 == start:
        return ""
    letters = ""
    for node in place.nodes[place.at : place.at + _LONGEST_WORD]:
        letter = _typed_letter(base_of(node))
        if letter.kind != "letter" or letter.at != start + len(letters):
            break
        letters += letter.text
        if base_of(node) is not node:
            break
    is_called = base_of(place[len(letters)]).kind == "fence" and len(letters) > 2
    is_word = place.wording.is_a("bare_word", letters)
    return letters if is_word or (is_called and place.wording.function(letters)) else ""


def _typed_letter(node: Node) -> Node:
    """The parser takes the á of "área" for an a with an accent over it."""
    if node.kind != "accent" or node.children[0].kind != "letter":
        return node
    letter = unicodedata.normalize("NFC", node.children[0].text + ACCENTS[node.text])
    return replace(node.children[0], text=letter) if len(letter) == 1 else node


def word(place: Place) -> Phrase | None:
    if _typed_letter(place[0]).kind != "letter" or not (letters := word_at(place)):
        return None
    last, following = place[len(letters) - 1], place[len(letters)]
    words = (idioms.is_operand(following) and place.wording.function(letters)) or letters
    ending = scripts(place.reader, last) if last.kind == "script" else ""
    return place.phrase(words + ending, len(letters))


def operator(place: Place) -> Phrase | None:
    """A function's name, a sum or an integral, with its scripts."""
    node, length, name = place[0], 1, base_of(place[0]).text.replace(" ", "")
    if node.text == "arg" and base_of(place[1]).text in ("min", "max"):
        node, length, name = place[1], 2, "arg" + base_of(place[1]).text
    elif base_of(node).is_symbol("∇") and node.kind == "script":
        return place.phrase(_gradient(place))
    elif base_of(node).kind != "name" and name not in (*_LARGE, "ℜ", "ℑ"):
        return None
    following = place[length]
    takes = following is not NOTHING and not following.is_symbol(RELATIONS + ",;.")
    words = _with_limits(place, node, name)
    return place.phrase(f"{words} {place.say('of')}" if takes and name != "mod" else words, length)


def _gradient(place: Place) -> str:
    below, above = map(place.reader.read, place[0].children[1:])
    words = place.say("del", place.wording.power(above)) if above else place.say("gradient")
    return f"{place.say('with_respect_to', words, below) if below else words} {place.say('of')}"


def _with_limits(place: Place, node: Node, name: str) -> str:
    reader, base = place.reader, base_of(node)
    words = place.wording.function(name) or reader.name(base.text)
    if base is node:
        return words
    below, above = node.children[1:]
    is_large = base.is_symbol(_LARGE)
    if is_large and below and above:
        return place.say("from_to", words, reader.read(below), reader.read(above))
    if name.startswith("lim") and not above:
        return place.say("limit", words, _approach(place, below))
    if is_large or (name in LIMIT_FUNCTIONS and not above):
        limit = reader.read(below or above, {"∈": "in", ",": "and"})
        return place.say("ranging_over" if below else "up_to", words, limit)
    if name == "log" and below and not above:
        return place.say("log_base", reader.read(below))
    if [part.text for part in items(above)] == ["−", "1"] and not below:
        return place.say("inverse_function", words)
    return words + scripts(reader, node)


def _approach(place: Place, below: Node) -> str:
    """The raised sign of x → 0⁺ tells the side from which it comes."""
    *first, last = items(below) or [below]
    side = ""
    if last.kind == "script" and not last.children[1] and last.children[2].is_symbol("+−"):
        side = place.say("from_above" if last.children[2].text == "+" else "from_below")
        last = base_of(last)
    return " ".join([*place.reader.phrases([*first, last], {"→": "approaches"}), side])
