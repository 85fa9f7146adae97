"""Brackets and bars: calls, intervals, sets, norms, and plain grouping."""

from dataclasses import replace

from lessonreel.formulas import idioms
from lessonreel.formulas.chemistry.recognition import substances_in
from lessonreel.formulas.tree import EMPTY, Node, base_of, items, row
from lessonreel.formulas.vocabulary import RELATIONS
from lessonreel.language.reading.formulas import structures
from lessonreel.language.reading.formulas.names import word_at
from lessonreel.language.reading.formulas.place import Phrase, Place
from lessonreel.language.reading.formulas.scripts import is_power, scripts

_FENCES = {"||": "absolute", "‖‖": "norm", "⌊⌋": "floor", "⌈⌉": "ceiling", "⟨⟩": "angle_brackets"}
_INTERVALS = {"[]": "closed", "()": "open", "[)": "closed_start", "(]": "closed_end"}
_INTERVALS |= {"][": "open", "[[": "closed_start", "]]": "closed_end"}


def is_call(place: Place) -> bool:
    """Whether the brackets here hold the arguments of the function or word before them."""
    fence = base_of(place[0])
    if place.previous is None or fence.kind != "fence" or place.previous in place.substances:
        return False
    if len(word_at(replace(place, at=place.previous))) > 1 and fence.children[0].is_symbol("(["):
        inside = items(fence.children[1])
        return not (len(inside) > 2 and inside[0].text == "1" and inside[1].is_symbol("+−"))
    is_composed = place[-1].kind == "fence" and any(
        p.is_symbol("∘") for p in items(place[-1].children[1])
    )
    return is_composed or idioms.is_call(place.nodes, place.at)


def bracketed(place: Place) -> Phrase | None:
    if base_of(place[0]).kind != "fence":
        return None
    words = _with_limits(place) or _named(place) or _call(place) or _interval(place)
    return place.phrase(words or _grouping(place))


def _parts(place: Place) -> tuple[str, Node]:
    left, body, right = base_of(place[0]).children
    return left.text + right.text, body


def _scripts(place: Place, node: Node | None = None) -> str:
    node = node or place[0]
    return scripts(place.reader, node) if node.kind == "script" else ""


def _with_limits(place: Place) -> str:
    """Brackets whose scripts say from where to where."""
    (pair, body), read = _parts(place), place.reader.read
    if place[0].kind != "script" or body.kind == "table":
        return ""
    below, above = place[0].children[1:]
    if pair in ("|", "]", "[]") and below and above:
        return place.say("evaluated_between", read(body), read(below), read(above))
    if pair in ("|", "]"):
        return place.say("evaluated_at", read(body), read(below or above))
    if pair == "{}" and below and above:
        return place.say("set_between", read(body), read(below), read(above))
    return ""


def _named(place: Place) -> str:
    """Brackets that stand for a word, such as "the norm of"."""
    (pair, body), reader = _parts(place), place.reader
    inside = items(body)
    if len(inside) == 1 and inside[0].kind == "table":
        matrix = structures.table(reader, inside[0]) + _scripts(place)
        return place.say("determinant", matrix) if pair == "||" else matrix
    if pair == "||" and body.kind == "fence" and body.children[0].is_symbol("|"):
        pair, body = "‖‖", body.children[1]
    node = place[0]
    if pair == "‖‖" and node.kind == "script" and (kind := node.children[1]):
        words = place.say("named_norm", reader.read(kind), reader.operand(body))
        node = replace(node, children=(node.children[0], EMPTY, node.children[2]))
    elif pair == "{}":
        words = place.say("set", reader.read(body, dict.fromkeys("|∣:", "such_that"))) + ","
    elif pair == "⟨⟩" and sum(part.is_symbol(",") for part in inside) == 1:
        is_vector = any(map(idioms.is_amount, inside))
        words = place.say("vector" if is_vector else "inner_product", reader.read(body))
    elif pair in _FENCES:
        words = place.say(_bars(inside) if pair == "||" else _FENCES[pair], reader.operand(body))
    elif concentration := _concentration(place):
        words = concentration
    else:
        return ""
    ending = _scripts(place, node)
    return f"{words},{ending}" if ending else words


def _bars(inside: list[Node]) -> str:
    """Around a capital they may be a size, a determinant or a modulus, and "mod" is true of all."""
    letters = [idioms.bare_letter(node).text for node in inside]
    if len(inside) == 1 and idioms.is_vector(inside[0]) and not letters[0].isupper():
        return "magnitude"
    if all(node.kind in ("letter", "font") for node in inside) and "".join(letters).isupper():
        return "length" if len(inside) == 2 else "modulus"
    return "absolute"


def _concentration(place: Place) -> str:
    pair, body = _parts(place)
    inside = items(body)
    if pair != "[]" or (place[-1].kind != "name" and is_call(place) and place[-1].text in "EP"):
        return ""
    found = substances_in(inside, upright=place.reader.upright, chemical=True)
    if 0 not in found or found[0].end < len(inside):
        return ""
    if not found[0].is_plain and not any(part.count for part in found[0].substance.parts):
        return ""
    return place.say("concentration", " ".join(place.reader.phrases(inside, None, found)))


def _call(place: Place) -> str:
    if not is_call(place):
        return ""
    body = _parts(place)[1]
    inside, ending = items(body), _scripts(place)
    marks = {";": "pause_given", "‖": "relative_to", "∣": "given"}
    separators = (",", place.wording.notation.list_mark.strip())
    marks |= dict.fromkeys(separators, "and" if len(inside) == 3 else "pause")
    words = place.reader.read(body, marks)
    if idioms.is_sum(body) and not any(part.is_symbol(RELATIONS + ",;") for part in inside):
        words = place.say("quantity", words)
    return words + ("," if len(inside) > 1 or ending else "") + ending


def _interval(place: Place) -> str:
    ends, phrase = idioms.interval(place.nodes, place.at), _INTERVALS.get(_parts(place)[0])
    if not ends or not phrase:
        return ""
    return place.say(f"interval_{phrase}", *map(place.reader.read, ends)) + _scripts(place)


def _grouping(place: Place) -> str:
    body = _parts(place)[1]
    inside, ending, words = items(body), _scripts(place), place.reader.read(body)
    if len(place.nodes) == 1 and not ending:
        return words
    is_sum = idioms.is_sum(body)
    if is_sum and any(map(idioms.is_sum, idioms.brackets_in(body))):
        return f"{place.say('open_bracket')}, {words}, {place.say('end_bracket')},{ending}"
    is_several = len(inside) > 1 and not (
        inside[0].is_symbol("−") and idioms.is_amount(row(inside[1:]))
    )
    has_sets = any(part.is_symbol("∪∩∧∨") for part in inside)
    is_operand = bool(ending) or place[1].is_symbol("!") or place[-1].is_symbol("/÷√∛")
    if is_sum or has_sets or (is_several and is_operand):
        is_powered = place[0].kind == "script" and is_power(place[0])
        return f"{place.say('bracketed', words)}, {place.say('all') if is_powered else ''}{ending}"
    is_signed = inside and (
        inside[0].is_symbol("−") or (inside[0].formatted and inside[0].formatted.negative)
    )
    if is_signed and place[0].kind == "script" and is_power(place[0]):
        ending = f" {place.say('sign_and_all')}{ending}".replace("  ", " ")
    return f"{words},{ending}" if ending else words
