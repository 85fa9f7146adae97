"""Substances and reactions that are typed as prose, such as H2O, SO₄²⁻ and NaCl(aq)."""

import re
import unicodedata

from lessonreel.formulas.chemistry.recognition import is_likely, is_unmistakable
from lessonreel.formulas.chemistry.substances import Spelling, Substance, read_substance
from lessonreel.language.reading.chemistry import say_substance
from lessonreel.language.reading.formulas.reader import FormulaReader, tidy
from lessonreel.language.reading.prose.found import Found, Rules

RULES = Rules()
_START = r"(?<![^\W\d])(?=[A-Z\[]|\([A-Z]|e[⁺⁻]|(?<!\d)[⁰¹²³⁴-⁹]{1,3}[₀-₉]{0,3}[A-Z])"
_BODY = r"[\w⁺⁻·^]|\(\w{1,20}\)|\[[\w()⁺⁻+-]{1,30}\]|\.(?=\d{0,2}H[2₂]O)"
_END = r"(?:[+-](?![\w+>-]))?(?: ?\((?:s|l|g|aq)\))?"
_SHELL = "([1-7])([spdf])([⁰¹²³⁴-⁹]{1,2})"
_HAS_PLUS = r"[\w)⁺⁻+-] ?\+ ?\d*(?:[A-Za-z]| [A-Z])"


@RULES.add(rf"{_START}(?>(?:{_BODY}){{1,60}}){_END}")
@RULES.add(rf"{_START}(?>(?:{_BODY}|[-=≡](?=[A-Z])){{1,60}}){_END}")
def _substance(found: Found) -> str | None:
    spelling = Spelling()
    # Nobody writes a count of 42 before a charge, so SO42- is the sulfate ion.
    typed = re.sub(r"(?<=\d)(?=\d[+-])", "^", found[0].replace(" ", ""))
    is_concentration = bool(re.fullmatch(r"\[[^\[\]]+\]", typed))
    substance = read_substance(spelling.typed(typed[1:-1] if is_concentration else typed), spelling)
    if not substance or not is_likely(substance) or not _is_meant(substance, found):
        return None
    reader = FormulaReader(substance.charge, found.wording, found.read)
    words = tidy(say_substance(substance, found.wording, reader.read))
    if (substance.charge or substance.state) and found.after(" [-+→⇌<]"):
        words += ","
    return found.say("concentration", words) if is_concentration else words


def _is_meant(substance: Substance, found: Found) -> bool:
    """Rules out words and names, such as He, PCs and FY2024, and functions such as H(s)."""
    typed = found[0]
    if re.search(r"\d{4}|^[A-Z]+s\Z", typed):
        return False
    if found.is_near("→|->|⇌|<=>") and (found.before(r"[+→>⇌] ?\d*") or found.after(" ?[-+→⇌<]")):
        return True
    if found.wording.is_a("word_and_element", typed):
        return False
    return is_unmistakable(substance, slanted=bool(re.fullmatch(r"[A-Z]\(s\)", typed)))


@RULES.add("→|⟶|-?->|<=>")
def _reaction_arrow(found: Found) -> str | None:
    if not found.is_near(_HAS_PLUS):
        return None
    return found.say("equilibrium" if found[0] == "<=>" else "yields")


@RULES.add(rf"(?<![\w.])(?:{_SHELL}){{1,20}}(?!\w)")
def _electron_shells(found: Found) -> str | None:
    """The raised numbers of 1s² 2s² 2p⁶ count electrons, and are no powers."""
    shells = re.findall(_SHELL, found[0])
    if len(shells) == 1 and not found.is_near(rf"\b{_SHELL}|{{about_electrons}}"):
        return None
    return ", ".join(
        " ".join(found.read(unicodedata.normalize("NFKC", part)) for part in shell)
        for shell in shells
    )
