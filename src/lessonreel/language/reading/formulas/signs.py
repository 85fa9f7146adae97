"""Signs, of which many have more than one meaning."""

from lessonreel.formulas import idioms
from lessonreel.formulas.chemistry.recognition import ARROWS
from lessonreel.formulas.tree import base_of
from lessonreel.formulas.vocabulary import NOT_PERPENDICULAR, RELATIONS
from lessonreel.language.reading.formulas.place import NOTHING, Phrase, Place
from lessonreel.values.units.names import CURRENCY_BY_SIGN

_MARKS = {",": "pause", ";": "pause", "?": "what", "_": "blank", "□": "blank"}
_MARKS |= {NOT_PERPENDICULAR: "not_perpendicular"}
_MARKS |= dict.fromkeys("([{", "open_bracket") | dict.fromkeys(")]}", "end_bracket")
_IN_REACTIONS = {"→": "yields", "⟶": "yields", "←": "comes_from", "⟵": "comes_from"}
_IN_REACTIONS |= {"⇌": "equilibrium", "⇄": "equilibrium", "↔": "resonance"}
_IN_REACTIONS |= {"↑": "given_off", "↓": "precipitate"}


def sign(place: Place) -> Phrase | None:
    node = place[0]
    if base_of(node).is_symbol(ARROWS) and node.kind == "script" and _is_reaction(place):
        return place.phrase(_arrow_with_conditions(place))
    if node.kind != "symbol":
        return None
    if node.text in "!∗=" and place[1] == node:
        return place.phrase(place.say(f"double_{node.text}"), 2)
    if phrase := _phrase_by_neighbours(place) or _MARKS.get(node.text):
        return place.phrase(place.say(phrase))
    if node.text in CURRENCY_BY_SIGN:
        return place.phrase(place.wording.unit_named(place.wording.currency(node.text)))
    words = "" if node.is_symbol('"“”') else place.wording.symbols.get(node.text)
    return None if words is None else place.phrase(words)


def _is_reaction(place: Place) -> bool:
    is_in_words = place[-1].kind == place[1].kind == "text"
    return bool(place.substances) or (
        is_in_words and (place[-2].is_symbol("+") or place[2].is_symbol("+"))
    )


def _arrow_with_conditions(place: Place) -> str:
    arrow, below, above = place[0].children
    conditions = [
        place.say("heat") if label.text == "Δ" else place.reader.read(label)
        for label in (above, below)
        if label
    ]
    joined = f" {place.say('and')} ".join(conditions)
    return place.say("conditions", place.say(_IN_REACTIONS[arrow.text]), joined)


def _phrase_by_neighbours(place: Place) -> str | None:
    before, after = place[-1], place[1]
    earlier = place.nodes[max(0, place.at - 6) : place.at]
    is_prefix = idioms.starts_operand(place.nodes, place.at)
    match place[0].text:
        case text if text in _IN_REACTIONS and _is_reaction(place):
            return _IN_REACTIONS[text]
        case "−" if is_prefix and (after is NOTHING or after.is_symbol(RELATIONS + ",;×")):
            return "minus"  # the sign itself is meant
        case "−" if is_prefix:
            # −4² is not (−4)².
            return (
                "negative_of" if after.kind == "script" and idioms.is_amount(after) else "negative"
            )
        case "⋅" if idioms.is_vector(before) and idioms.is_vector(after):
            return "dot_product"
        case "×" if idioms.is_vector(before) and idioms.is_vector(after):
            return "cross"
        case ".":
            is_product = idioms.is_operand(before) and idioms.is_operand(after)
            return "dot" if is_product else "pause"
        case "°" if before.text == "E" or (
            place[-2].text == "Δ" and before.text in ("H", "G", "S")
        ):
            return "standard"
        case "∗" if not is_prefix and (after is NOTHING or after.is_symbol(RELATIONS + ",")):
            return "star"  # it has nothing to multiply by
        case "!":
            return "factorial"
        case "∼":
            return "about" if is_prefix else _tilde(place)
        case ":":
            return _colon(place)
        case "→" | "⟶" if any(node.is_symbol(":") for node in earlier):
            return "to"
        case "∈" if any(node.is_symbol("∀∃") for node in earlier):
            return "in"
        case "∈" if after.kind == "fence" and idioms.interval(place.nodes, place.at + 1):
            return "in_interval"
        case "∣" if not any(node.is_symbol("∼") for node in place.nodes[place.at :][:6]):
            return "divides"
        case "|" | "∣":
            return "given"
    return None


def _tilde(place: Place) -> str:
    if idioms.is_amount(place[1]):
        return "is_about"
    if place[1].is_symbol("△") or (place[1].text == "Δ" and place[3].kind == "letter"):
        return "similar"
    is_family = any(base_of(place[offset]).kind == "fence" for offset in range(2, 12))
    is_named = place[1].kind in ("text", "font", "script") or place[1].text.isupper()
    return "distributed" if is_family or is_named else "tilde"


def _colon(place: Place) -> str:
    """It makes a ratio, unless it follows a label such as H₀ or a function's name."""
    later = place.nodes[place.at + 1 : place.at + 12]
    if any(node.is_symbol("→⟶") for node in later[:5]):
        return "from"
    is_label = place.at == 1 and not idioms.is_amount(place[-1])
    is_statement = any(node.is_symbol(RELATIONS) for node in later)
    has_other_ratio = any(node.is_symbol(":") for node in later)
    is_quantified = place.nodes[0].is_symbol("∀∃")
    if is_quantified or (is_label and is_statement and not has_other_ratio):
        return "pause"
    if place[1] is NOTHING or place[-1].text.endswith(" "):
        return "pause"
    is_ratio = sum(node.is_symbol(":") for node in place.nodes[max(0, place.at - 12) :][:24]) > 1
    return "proportion" if is_ratio else "colon_in_a_sum"
