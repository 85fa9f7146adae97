"""The TeX commands that a formula may use."""

import re
import unicodedata


def _pairs(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


_GREEK = {
    unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda"): letter
    for letter in "αβγδεζηθικλμνξοπρστυφχψω"
}
COMMON = (
    _GREEK
    | {name.title(): letter.upper() for name, letter in _GREEK.items()}
    | _pairs(r"""
    epsilon ϵ  varepsilon ε  phi ϕ  varphi φ  vartheta ϑ  varrho ϱ  varsigma ς  varpi ϖ  ell ℓ
    hbar ℏ  R ℝ  N ℕ  Z ℤ  times ×  cdot ⋅  cdotp ⋅  div ÷  pm ±  mp ∓  ast ∗  star ⋆  circ ∘
    le ≤  leq ≤  ge ≥  geq ≥  ne ≠  neq ≠  lt <  gt >  approx ≈  sim ∼  equiv ≡  propto ∝
    in ∈  to →  rightarrow →  gets ←  leftarrow ←  Rightarrow ⇒  implies ⟹  iff ⟺  mid ∣
    infty ∞  partial ∂  nabla ∇  sum ∑  prod ∏  int ∫  prime ′  top ⊤  intercal ⊤  degree °
    dots …  ldots …  cdots ⋯  colon :  emptyset ∅  varnothing ∅  setminus ∖  backslash \
    { {  } }  lbrace {  rbrace }  lbrack [  rbrack ]  | ‖  Vert ‖  lVert ‖  rVert ‖
    vert |  lvert |  rvert |  langle ⟨  rangle ⟩  % %  $ $  # #  & &  _ _  euro €  pounds £
    textdollar $  textdegree °  textbackslash \  textasciitilde ~  textasciicircum ^
    textmu µ  perp ⟂  triangle △  bullet ∙  coloneqq ≔  triangleq ≜  dagger †  square □
    Q ℚ  C ℂ  Reals ℝ  * ∗  textasteriskcentered ∗  differentialD d  exponentialE e
    imaginaryI i  textless <  textgreater >  textbar |  textminus −  texttimes ×  textpm ±  rarr →
    larr ←  Rarr ⇒  harr ↔  infin ∞  empty ∅  isin ∈  plusmn ±  textperthousand ‰
    """)
)

# How Spanish and French write these functions.
SPELT_OTHERWISE = {"sen": "sin", "tg": "tan", "cotg": "cot", "senh": "sinh", "tgh": "tanh"}
SPELT_OTHERWISE |= {"arcsen": "arcsin", "arctg": "arctan", "mcd": "gcd", "mcm": "lcm"}
SPELT_OTHERWISE |= {"pgcd": "gcd", "ppcm": "lcm"}
FUNCTIONS = frozenset(
    {"sin", "cos", "tan", "sec", "csc", "cot", "sinh", "cosh", "tanh", "coth", "arcsin", "arccos"}
    | {"arctan", "exp", "log", "ln", "lg", "det", "dim", "ker", "deg", "arg", "gcd", "Pr", "mod"}
    | {"cosec", "sech", "csch", "lcm", "hom", "rank"}
    | SPELT_OTHERWISE.keys()
)
# In a display, these take their scripts below and above.
LIMIT_FUNCTIONS = frozenset(
    {"lim", "liminf", "limsup", "max", "min", "sup", "inf", "argmax", "argmin"}
)

SPACES = {" ": 0.25, "\n": 0.25} | {
    name: float(width)
    for name, width in _pairs("""
    , 0.167  thinspace 0.167  : 0.222  > 0.222  ; 0.278  ! -0.167  space 0.25  enspace 0.5
    quad 1  qquad 2  medspace 0.222  thickspace 0.278  negthinspace -0.167  enskip 0.5  hfill 1
    nobreakspace 0.25
    """).items()
}

# Each accent's combining character.
ACCENTS = _pairs("""
    hat \u0302  tilde \u0303  bar \u0304  overline \u0305  dot \u0307  ddot \u0308  vec \u20d7
    check \u030c  breve \u0306  acute \u0301  grave \u0300  mathring \u030a  underline \u0332
    overleftarrow \u20d6
""")
# Each font's name in Unicode's mathematical alphabets.
FONTS = {
    "mathrm": "",
    "mathit": "ITALIC",
    "mathbf": "BOLD",
    "boldsymbol": "BOLD ITALIC",
    "mathbb": "DOUBLE-STRUCK",
    "mathcal": "SCRIPT",
    "mathfrak": "FRAKTUR",
    "mathsf": "SANS-SERIF",
    "mathtt": "MONOSPACE",
}
FONT_SWITCHES = _pairs("rm mathrm  it mathit  bf mathbf  cal mathcal  sf mathsf  tt mathtt")
TEXT_FONTS = _pairs("textbf mathbf  textit mathit  texttt mathtt  textsf mathsf")

SYNONYMS = _pairs("""
    dfrac frac  tfrac frac  cfrac frac  dbinom binom  tbinom binom  widehat hat  widetilde tilde
    overrightarrow vec  bm boldsymbol  pmb boldsymbol  bold mathbf  Bbb mathbb  mathscr mathcal
    mathnormal mathit  mbox text  hbox text  textrm text  textnormal text  textup text
    emph textit  stackrel overset  bcancel cancel  xcancel cancel  bmod mod  hphantom phantom
    cr \\  newline \\  hdashline hline  mathrel mathord  mathbin mathord  displaylines substack
    mathbbm mathbb  mathds mathbb  textsl textit  mathopen mathord  mathclose mathord
    mathpunct mathord  smash mathord  mathclap mathord
""")

# These change only size or numbering, which the scene decides.
IGNORED = frozenset(
    {"nonumber", "notag", "nolimits", "strut", "mathstrut", "middle", "scriptstyle", "tiny"}
    | {"scriptsize", "footnotesize", "small", "normalsize", "large", "Large", "LARGE", "huge"}
    | {"Huge", "scriptscriptstyle", "allowbreak"}
    | {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}
)

# Environments that only stack lines, and the brackets of those that are matrices.
LINE_ENVIRONMENTS = frozenset(
    {"align", "aligned", "alignat", "alignedat", "flalign", "split", "eqnarray", "gather"}
    | {"gathered", "multline", "equation", "displaymath"}
)
MATRICES = {"matrix": "", "smallmatrix": "", "array": ""} | _pairs(
    "pmatrix ()  bmatrix []  Bmatrix {}  vmatrix ||  Vmatrix ‖‖"
)

RELATIONS = "=≈≠<>≤≥⩽⩾≪≫≡∼≃≅∝∈∉⊂⊆⊃⊇→⟶←⟵↦⇒⟹⇐⇔⟺↔⇌⇄≔≜"
NOT_PERPENDICULAR = "⟂\u0338"  # Unicode has no single character for it
OPERATORS = "+−±∓×⋅÷∶/∗∘"  # ∶ is the colon that divides
SUPERSCRIPTS = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ",
        strict=True,
    )
)
SUBSCRIPTS = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)


def character(command: str) -> str | None:
    """The character that a command such as "alpha" or "oplus" draws."""
    if command in COMMON:
        return COMMON[command]
    from latex2mathml.symbols_parser import convert_symbol  # slow to load, and seldom needed

    code = convert_symbol("\\" + command)
    found = chr(int(code, 16)) if code else None
    # That table also lists accents and wide braces, which need an argument to be drawn.
    if found is None or unicodedata.category(found)[0] not in "LSP" or "⎴" <= found <= "⏡":
        return None
    return found


def styled(letter: str, font: str) -> str:
    """A letter in one of Unicode's mathematical alphabets, if it has one: R in mathbb is ℝ."""
    name = unicodedata.name(letter, "").removeprefix("LATIN ").removeprefix("GREEK ")
    name = f"{FONTS[font].replace('FRAKTUR', '{}')} {name.replace('LETTER ', '')}"
    for candidate in ("MATHEMATICAL " + name.format("FRAKTUR"), name.format("BLACK-LETTER")):
        try:
            return unicodedata.lookup(candidate)
        except KeyError:
            continue
    return letter


TERM = re.compile(r"\\part\s*\{([^{}]+)\}")
"""The start of a named term, whose name is the one group."""
