"""The Spanish that the checks must know: amounts and sums in words, and numbers that are names."""

import re

from lessonreel.formulas.prose import Surroundings
from lessonreel.language.model import Language
from lessonreel.language.parts.checks import CheckWords
from lessonreel.language.reading.amounts_in_words import AmountWords
from lessonreel.language.reading.number_names import NumberNames
from lessonreel.language.reading.sums_in_words import SumWords

from .unit_table import UNITS
from .value_table import numbers

_SCALES = {"ciento": 100, "mil": 10**3, "millón": 10**6, "millones": 10**6}
_SCALES |= {"billón": 10**12, "billones": 10**12}
_IS = ("es", "son")

_SUMS = SumWords(
    operators={"más": "+", "menos": "−", "por": "×", "veces": "×", "multiplicado por": "×"}
    | dict.fromkeys(["entre", "dividido entre", "dividido por", "partido por"], "÷")
    | {"elevado a": "^"},
    after={"al cuadrado": "²", "elevado al cuadrado": "²", "al cubo": "³", "elevado al cubo": "³"}
    | {"por ciento": "%", "factorial": "!"},
    before={"la raíz cuadrada de": "√", "la raíz de": "√", "la raíz cúbica de": "∛"}
    | {"la mitad de": "½×", "un tercio de": "⅓×", "la tercera parte de": "⅓×"}
    | {"un cuarto de": "¼×", "la cuarta parte de": "¼×", "el doble de": "2×", "el triple de": "3×"},
    pairs={"la suma de": "+", "el producto de": "×"},
    verbs=dict.fromkeys([*_IS, "da", "dan", "vale", "igual a", "es igual a", "son iguales a"], "=")
    | dict.fromkeys(["es exactamente", "es lo mismo que", "equivale a", "nos da"], "=")
    | dict.fromkeys(["es aproximadamente", "es aproximadamente igual a", "es casi"], "≈")
    | dict.fromkeys(["son aproximadamente", "son unos", "son unas"], "≈"),
    comparisons={
        f"{verb} {words}": sign
        for verb in _IS
        for sign, comparisons in {
            ">": "mayor que|mayores que|más que|más grande que|superior a|más largo que",
            "<": "menor que|menores que|menos que|más pequeño que|inferior a|más corto que",
            "≥": "mayor o igual que|mayor o igual a|al menos|como mínimo",
            "≤": "menor o igual que|menor o igual a|como mucho|como máximo",
            "≠": "distinto de|diferente de",
        }.items()
        for words in comparisons.split("|")
    }
    | {"no es igual a": "≠", "supera a": ">"},
    and_word="y",
    of_word="de",
    opens_clause="así|pero|que|porque|pues|como|entonces|luego|aquí|ahora|tanto|efecto",
    not_asserted=r"si|cuando|hasta|sup[oó]n\w*|imagin\w+|fals[oa]|verdader[oa]|ciert[oa]|error\w*"
    r"|incorrect[oa]|piens\w+|pens\w+|cre[eo]\w*|dic\w+|dijo|afirm\w+|parece",
)

# A colon with a space on each side divides, unless it is one of the two in a proportion.
_QUOTIENT = re.compile(r"(?<=[\d)\ufffc] ): (?![^=]{0,40}= [^ ]+ :)")

# Any other word between two numbers may be an operation that is not known.
_UNKNOWN = r"(?!(?:y|o|pero|luego|pues|porque|como|cuando|si|en|para|no|mientras)\b)[^\W\d]++ "
_SURROUNDINGS = Surroundings(
    goes_back=re.compile(
        r"(?i)(\b(del?|por|más|menos|entre|sobre|veces|log|ln|sen|cos|tan|tg|raíz|módulo|suma|resta"
        r"|elevado a|[b-df-np-tvwxz]) *|[^\w\s.,;:!?¿¡\"“”«'’—*\ufffd→⇒∴•✓✗] *|\d ?: *|[^\s¿¡«]"
        rf"|[\d\ufffc] {_UNKNOWN})$"
    ),
    goes_on=re.compile(
        r"(?<! )[^\s.,;:!?\"”»'’—)]|[±∓⊕]|: ?[\d\ufffc]|(mil|[mb]ill(?:ón|ones)|docenas?|por|más"
        r"|menos|entre|sobre|veces|al c\w+|elevado|módulo|(?:y |con )?(?:resto|sobran?)|en base"
        r"|en binario|y (?:medi[oa]|pico|un)|céntimos|centavos|decenas|centenas|medios|tercios"
        r"|cuartos|quintos|sextos|\w+(?:avos|[ée][cs]im[oa]s)|de|[b-df-np-tvwxz])\b"
        rf"|{_UNKNOWN}[\d\ufffc]"
    ),
    equates=re.compile("(?:es |son )?igual"),
    governs=re.compile(r"(?i)\b(?:a|al|en|para|desde|hasta|con|tras|por|entre|que el) \Z"),
)

_NAMES = NumberNames(
    before=r"(?i:(?:lecci|secci|ecuaci)(?:ón|ones)|(?:capítulo|apartado|figura|tabla|pregunta"
    r"|ejercicio|teorema|anexo|página)s?|fig\.|pág\.)|Tema|Parte|Ejemplo|Problema|Semana|Módulo"
    r"|Caso|Python|Actividad|Bloque",
    before_whole="Paso|Regla|Unidad|Curso|Grado|Nivel",
    list_word="y|o|a",
    after=r"\.[ºª]|ª|º(?= (?:de )?(?:ESO|[Pp]rimaria|[Bb]achillerato|curso|grado))|\.?(?:er|ᵉʳ)\b"
    r"| (?:cifras? (?:significativa|decimal)|decimal(?:es)?\b)",
)


def checks(language: Language) -> CheckWords:
    notation = language.writing.notation
    amounts = AmountWords(
        values=numbers(language.tag).by_name(_SCALES),
        joint="(?!)",
        articles="una?",
        sign="menos",
        point="coma|punto",
        zero="(?!)",
        unit_after=UNITS.length_at_start,
        time="(?:segundo|minuto|hora|día|semana|año)s?|mes(?:es)?",
        not_a_cardinal=r" (?:medios|tercios?|cuartos?|quintos?)\b",
        operator="por|más|menos|entre|dividido (?:por|entre)",
        range_word="a",
        before_a_scale=r"(?<!por )",
        idiom=r"\b(?:últim[oa]s|primer[oa]s|próxim[oa]s|vari[oa]s|o) ",
        states=r"(?:\b(?:es|son|era|vale|da|dan|igual a|obtenemos|queda)|=)"
        r"(?: ahora| solo| exactamente| aproximadamente| justo)? ",
        leads_to=r"\b(?:de|a|en|hasta|predice) ",
        not_a_sign="(?!)",
    )
    return CheckWords(
        amounts_in_words=amounts.find,
        is_name=_NAMES,
        unit_called=UNITS.called,
        with_signs=lambda sentence: _SUMS.with_signs(
            _NAMES.with_divisions(notation.with_points(sentence), _QUOTIENT)
        ),
        surroundings=_SURROUNDINGS,
        doubt=re.compile(
            r"(?i)\b(?:mal\b|fals[oa]|incorrect|err[oó]|equivoc|absurd|contradic|imposib|falacia"
            r"|paradoja|no\b|nunca|sup[oó]n|afirma|comprueb)|[✗?]"
        ),
        other_arithmetic=re.compile(
            r"(?i)\b(?:binari[oa]|octal|hexadecimal|base (?:\d|dos)|mod\b|modular|reloj|boole"
            r"|cuerpo finito|congruen|xor\b|desbordamiento|concatena|tropical)"
        ),
        balancing=re.compile(r"(?i)\b(?:ajust|balance)(?:a|ar|amos|e|o|ando)\b|sin ajustar"),
        unbalanced=re.compile(
            r"(?i)\b(?:sin (?:ajustar|balancear)|des(?:ajust|balance)ada|mal|incorrecta|error)\b"
            r"|\bno(?: \w+)? (?:ajust|balance)ada\b|\b(?:ajust|balance)ada\b[^.]{0,30}\?"
        ),
    )
