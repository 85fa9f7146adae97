"""What a teacher calls each letter, symbol and function in French."""

from lessonreel.language.reading.tables import by_character, entries

# The voice takes "y" for the pronoun.
LETTERS = entries("""
    y i grec; beta bêta; zeta dzêta; eta êta; theta thêta; lamda lambda; xi ksi; rho rhô; chi khi
    omega oméga; epsilon epsilonne
""")

SYMBOLS = by_character("""
    + plus; − moins; ± plus ou moins; ∓ moins ou plus; ×⋅·∗ fois; ÷∶ divisé par; / sur
    = égale; ≈≃ vaut environ; ≠ est différent de; < est inférieur à; > est supérieur à
    ≤⩽≦ est inférieur ou égal à; ≥⩾≧ est supérieur ou égal à; ≪ est très inférieur à
    ≫ est très supérieur à; ≡ est congru à; ≅ est isomorphe à; ∝ est proportionnel à
    ∼ suit la loi; ≔≜ est défini par; ∈ appartient à; ∉ n'appartient pas à; ⊂ est inclus dans
    ⊆ est inclus dans ou égal à; ⊃⊇ contient; ∪ union; ∩ inter; ∖ privé de; ∅ l'ensemble vide
    →⟶ tend vers; ←⟵ prend la valeur; ↦⟼ a pour image; ⇒⟹ implique; ⇐⟸ découle de
    ⇔⟺↔ équivaut à; ⇌⇄ est en équilibre avec; ↑ monte; ↓ descend; ″ seconde
    ≮ n'est pas inférieur à; ∀ pour tout; ∃ il existe; ¬ non; ∧ et; ∨ ou; ∴ donc; ∵ car
    ∞ l'infini; ∂ d rond; ∇ gradient de; % pour cent; ‰ pour mille; ° degrés
    …⋯⋮⋱ et ainsi de suite; ∘ rond; ⊙ fois, terme à terme,; ⊗ tenseur; ⊕ somme directe; ⋆ étoile
    ⟂⊥ est perpendiculaire à; ∥ est parallèle à; ∠ angle; △ triangle; ′ prime; † dague; ⊤ transposée
    √ racine carrée de; ∛ racine cubique de; ∑ somme de; ∏ produit de; ∫ intégrale de
    & et; # numéro; ℏ h barre; ℓ l; ℝ R; ℕ N; ℤ Z; ℚ Q; ℂ C; ∆ delta; ∋ contient
    ⊈⊄ n'est pas inclus dans; ∄ il n'existe pas; ∤ ne divise pas; ≢ n'est pas congru à
    ≉ n'est pas proche de; ✓ juste
""")

# By combining character.
ACCENTS = by_character("""
    \u0302 chapeau; \u0303 tilde; \u0304\u0305 barre; \u0307 point; \u0308 point point; \u030c caron
""")

# They have no article, which would have to merge with the "à" or the "de" before it.
FUNCTIONS = entries("""
    sin sinus; cos cosinus; tan tangente; sec sécante; csc cosécante; cosec cosécante
    cot cotangente; sinh sinus hyperbolique; sh sinus hyperbolique; cosh cosinus hyperbolique
    ch cosinus hyperbolique; tanh tangente hyperbolique; th tangente hyperbolique
    coth cotangente hyperbolique; sech sécante hyperbolique; csch cosécante hyperbolique
    arcsin arc sinus; arccos arc cosinus; arctan arc tangente; exp exponentielle
    ln logarithme népérien; log logarithme; lg logarithme; abs valeur absolue; sqrt racine carrée
    rank rang; rg rang; trace trace; tr trace; span espace engendré; Vect espace engendré
    E espérance; Re partie réelle; ℜ partie réelle; Im partie imaginaire; ℑ partie imaginaire
    ∑ somme; ∏ produit; ∫ intégrale; ∬ intégrale double; ∭ intégrale triple
    ∮ intégrale curviligne; ⋃ réunion; ⋂ intersection; det déterminant; dim dimension; ker noyau
    deg degré; arg argument; gcd P G C D; hcf P G C D; PGCD P G C D; lcm P P C M; PPCM P P C M
    mod modulo; Pr probabilité; Var variance; var variance; Cov covariance; cov covariance
    sgn signe; lim limite; liminf limite inférieure; limsup limite supérieure; max maximum
    min minimum; sup borne supérieure; inf borne inférieure; argmax argument du maximum
    argmin argument du minimum; card cardinal; Card cardinal
""")

ABBREVIATIONS = {
    "p. ex.": "par exemple",
    "par ex.": "par exemple",
    "av. J.-C.": "avant Jésus-Christ",
    "apr. J.-C.": "après Jésus-Christ",
    "et/ou": "et ou",
} | entries("""
    etc. et cetera; env. environ; c.-à-d. c'est-à-dire; c-à-d c'est-à-dire; cf. voir; vs contre
    fig. figure; éq. équation; chap. chapitre; n° numéro; nº numéro; ex. exemple; Mme madame
    Dr docteur; ssi si et seulement si; tr/min tours par minute; C++ C plus plus
""")
ABBREVIATIONS |= {short[0].upper() + short[1:]: words for short, words in ABBREVIATIONS.items()}

SCALES = {"k": "mille", "K": "mille", "Md": "milliard/milliards", "M": "million/millions"}
MONTHS = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
