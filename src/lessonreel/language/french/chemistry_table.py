"""French for substances and reactions."""

from lessonreel.formulas.chemistry.elements import ATOMIC_NUMBERS

_NAMES = """
hydrogène hélium lithium béryllium bore carbone azote oxygène fluor néon sodium magnésium aluminium
silicium phosphore soufre chlore argon potassium calcium scandium titane vanadium chrome manganèse
fer cobalt nickel cuivre zinc gallium germanium arsenic sélénium brome krypton rubidium strontium
yttrium zirconium niobium molybdène technétium ruthénium rhodium palladium argent cadmium indium
étain antimoine tellure iode xénon césium baryum lanthane cérium praséodyme néodyme prométhium
samarium europium gadolinium terbium dysprosium holmium erbium thulium ytterbium lutécium hafnium
tantale tungstène rhénium osmium iridium platine or mercure thallium plomb bismuth polonium astate
radon francium radium actinium thorium protactinium uranium neptunium plutonium américium curium
berkélium californium einsteinium fermium mendélévium nobélium lawrencium rutherfordium dubnium
seaborgium bohrium hassium meitnérium darmstadtium roentgenium copernicium nihonium flérovium
moscovium livermorium tennesse oganesson
"""
ELEMENTS = dict(zip(ATOMIC_NUMBERS, _NAMES.split(), strict=True))
ELEMENTS |= {"e": "électron", "n": "neutron", "p": "proton"}

PHRASES = {
    "state_s": "{}, solide,",
    "state_l": "{}, liquide,",
    "state_g": "{}, gazeux,",
    "state_aq": "{}, aqueux,",
    "hydrate": "point {}",
    "single_bond": ",",
    "double_bond": "double liaison",
    "triple_bond": "triple liaison",
    "group": ", {},",
    "group_twice": ", {}, deux fois,",
    "group_times": ", {}, {} fois,",
    "isotope": "{} {}",
    "mass_number": "{}, de nombre de masse {}",
    "atomic_number": "{}, de numéro atomique {},",
    "positron": "positon",
    "concentration": "concentration en {}",
    "yields": "donne",
    "comes_from": "provient de",
    "equilibrium": "est en équilibre avec",
    "resonance": "est en résonance avec",
    "conditions": ", avec {1}, {0}",
    "heat": "chauffage",
    "given_off": ", qui se dégage,",
    "precipitate": ", qui précipite,",
}

PATTERNS = {
    "word_and_element": "As|Au|Ca|Ce|Es|La|Lu|Mo|Ne|Ni|Os|Pu|Se|Si|Ta|Te|Y|NaN",
    "element_name": "|".join([*ELEMENTS.values(), r"\w+ate"]),
}
