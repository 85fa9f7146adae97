"""English for substances and reactions."""

from lessonreel.formulas.chemistry.elements import ATOMIC_NUMBERS

_NAMES = """
hydrogen helium lithium beryllium boron carbon nitrogen oxygen fluorine neon sodium magnesium
aluminum silicon phosphorus sulfur chlorine argon potassium calcium scandium titanium vanadium
chromium manganese iron cobalt nickel copper zinc gallium germanium arsenic selenium bromine krypton
rubidium strontium yttrium zirconium niobium molybdenum technetium ruthenium rhodium palladium
silver cadmium indium tin antimony tellurium iodine xenon cesium barium lanthanum cerium
praseodymium neodymium promethium samarium europium gadolinium terbium dysprosium holmium erbium
thulium ytterbium lutetium hafnium tantalum tungsten rhenium osmium iridium platinum gold mercury
thallium lead bismuth polonium astatine radon francium radium actinium thorium protactinium uranium
neptunium plutonium americium curium berkelium californium einsteinium fermium mendelevium nobelium
lawrencium rutherfordium dubnium seaborgium bohrium hassium meitnerium darmstadtium roentgenium
copernicium nihonium flerovium moscovium livermorium tennessine oganesson
"""
ELEMENTS = dict(zip(ATOMIC_NUMBERS, _NAMES.split(), strict=True))
ELEMENTS |= {"e": "electron", "n": "neutron", "p": "proton"}

PHRASES = {
    "state_s": "{}, solid,",
    "state_l": "{}, liquid,",
    "state_g": "{}, gas,",
    "state_aq": "{}, aqueous,",
    "hydrate": "dot {}",
    "single_bond": ",",
    "double_bond": "double bond",
    "triple_bond": "triple bond",
    "group": ", {},",
    "group_twice": ", {}, twice,",
    "group_times": ", {}, {} times,",
    "isotope": "{} {}",
    "mass_number": "{}, mass number {}",
    "atomic_number": "{}, atomic number {},",
    "positron": "positron",
    "concentration": "the concentration of {}",
    "yields": "gives",
    "comes_from": "comes from",
    "equilibrium": "is in equilibrium with",
    "resonance": "is in resonance with",
    "conditions": ", with {1}, {0}",
    "heat": "heat",
    "given_off": ", given off as a gas,",
    "precipitate": ", as a precipitate,",
}

PATTERNS = {
    # In prose, these are words or names more often than they are elements.
    "word_and_element": "Al|Am|As|At|Ba|Be|Bi|Co|Er|Es|He|Ho|In|La|Li|Lu|Md|Mo|Mt|NaN|No|Pa|Po|Re"
    "|Sr|Ta",
    "element_name": "|".join([*ELEMENTS.values(), "aluminium", "sulphur", r"\w+ate"]),
}
