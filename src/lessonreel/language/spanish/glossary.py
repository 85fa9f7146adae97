"""What a teacher calls each letter, symbol and function in Spanish."""

from lessonreel.language.reading.tables import by_character, entries

# The voice takes "y" for "and".
LETTERS = entries("""
    y i griega; alpha alfa; epsilon épsilon; theta tita; kappa kapa; lamda lambda
    omicron ómicron; rho ro; upsilon ípsilon; phi fi; chi ji; xi csi
""")

SYMBOLS = by_character("""
    + más; − menos; ± más menos; ∓ menos más; ×⋅·∗ por; ÷∶ entre; / entre
    = igual a; ≈≃ es aproximadamente; ≠ es distinto de; < es menor que; > es mayor que
    ≤⩽≦ es menor o igual que; ≥⩾≧ es mayor o igual que; ≪ es mucho menor que
    ≫ es mucho mayor que; ≡ es equivalente a; ≅ es congruente con; ∝ es proporcional a
    ∼ se distribuye como; ≔≜ se define como; ∈ pertenece a; ∉ no pertenece a; ⊂ está contenido en
    ⊆ está contenido o es igual a; ⊃⊇ contiene a; ∪ unión; ∩ intersección; ∖ menos
    ∅ conjunto vacío; →⟶ tiende a; ←⟵ pasa a ser; ↦⟼ se transforma en; ⇒⟹ implica; ⇐⟸ se deduce de
    ⇔⟺↔ si y solo si; ⇌⇄ está en equilibrio con; ↑ sube; ↓ baja; ″ segunda; ≮ no es menor que
    ∀ para todo; ∃ existe; ¬ no; ∧ y; ∨ o; ∴ por lo tanto; ∵ porque; ∞ infinito; ∂ parcial
    ∇ gradiente de; % por ciento; ‰ por mil; ° grados; …⋯⋮⋱ etcétera; ∘ compuesta con
    ⊙ por, elemento a elemento,; ⊗ producto tensorial; ⊕ suma directa; ⋆ estrella
    ⟂⊥ es perpendicular a; ∥ es paralela a; ∠ ángulo; △ triángulo; ′ prima; † daga; ⊤ traspuesta
    √ raíz cuadrada de; ∛ raíz cúbica de; ∑ sumatorio de; ∏ productorio de; ∫ integral de
    & y; # número; ℏ hache barra; ℓ l; ℝ los reales; ℕ los naturales; ℤ los enteros
    ℚ los racionales; ℂ los complejos; ∆ delta; ∋ contiene a; ⊈⊄ no está contenido en
    ∄ no existe; ∤ no divide a; ≢ no es equivalente a; ≉ no es aproximadamente; ✓ correcto
""")

# By combining character.
ACCENTS = by_character("""
    \u0302 gorro; \u0303 tilde; \u0304\u0305 barra; \u0307 punto; \u0308 dos puntos; \u030c cuña
""")

# They have no article, which would have to merge with the "a" or the "de" before it.
FUNCTIONS = entries("""
    sin seno; cos coseno; tan tangente; sec secante; csc cosecante; cosec cosecante; cot cotangente
    sinh seno hiperbólico; cosh coseno hiperbólico; tanh tangente hiperbólica
    coth cotangente hiperbólica; sech secante hiperbólica; csch cosecante hiperbólica
    arcsin arcoseno; arccos arcocoseno; arctan arcotangente; exp exponencial
    ln logaritmo neperiano; log logaritmo; lg logaritmo; abs valor absoluto; sqrt raíz cuadrada
    rank rango; rg rango; trace traza; tr traza; span subespacio generado; E esperanza
    Re parte real; ℜ parte real; Im parte imaginaria; ℑ parte imaginaria; ∑ sumatorio
    ∏ productorio; ∫ integral; ∬ integral doble; ∭ integral triple; ∮ integral de línea; ⋃ unión
    ⋂ intersección; det determinante; dim dimensión; ker núcleo; deg grado; arg argumento
    gcd máximo común divisor; hcf máximo común divisor; lcm mínimo común múltiplo; mod módulo
    Pr probabilidad; Var varianza; var varianza; Cov covarianza; cov covarianza; sgn signo
    lim límite; liminf límite inferior; limsup límite superior; max máximo; min mínimo; sup supremo
    inf ínfimo; argmax argumento del máximo; argmin argumento del mínimo; Dom dominio
""")

ABBREVIATIONS = {
    "p. ej.": "por ejemplo",
    "p.ej.": "por ejemplo",
    "m.c.d.": "máximo común divisor",
    "m.c.m.": "mínimo común múltiplo",
    "a. C.": "antes de Cristo",
    "d. C.": "después de Cristo",
    "a. m.": "a eme",
    "p. m.": "pe eme",
    "EE. UU.": "Estados Unidos",
    "y/o": "y o",
} | entries("""
    etc. etcétera; aprox. aproximadamente; vs. frente a; pág. página; págs. páginas; fig. figura
    ec. ecuación; cap. capítulo; núm. número; n.º número; nº número; n° número; máx. máximo
    mín. mínimo; a.C. antes de Cristo; d.C. después de Cristo; a.m. a eme; p.m. pe eme; Sr. señor
    Sra. señora; Dr. doctor; Dra. doctora; Prof. profesor; Ud. usted; Uds. ustedes; C++ C más más
""")
ABBREVIATIONS |= {short[0].upper() + short[1:]: words for short, words in ABBREVIATIONS.items()}

SCALES = {"k": "mil", "K": "mil", "M": "millón/millones"}
MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
