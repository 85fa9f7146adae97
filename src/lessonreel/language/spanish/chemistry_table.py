"""Spanish for substances and reactions."""

from lessonreel.formulas.chemistry.elements import ATOMIC_NUMBERS

_NAMES = """
hidrógeno helio litio berilio boro carbono nitrógeno oxígeno flúor neón sodio magnesio aluminio
silicio fósforo azufre cloro argón potasio calcio escandio titanio vanadio cromo manganeso hierro
cobalto níquel cobre zinc galio germanio arsénico selenio bromo kriptón rubidio estroncio itrio
circonio niobio molibdeno tecnecio rutenio rodio paladio plata cadmio indio estaño antimonio telurio
yodo xenón cesio bario lantano cerio praseodimio neodimio prometio samario europio gadolinio terbio
disprosio holmio erbio tulio iterbio lutecio hafnio tántalo wolframio renio osmio iridio platino oro
mercurio talio plomo bismuto polonio astato radón francio radio actinio torio protactinio uranio
neptunio plutonio americio curio berkelio californio einstenio fermio mendelevio nobelio lawrencio
rutherfordio dubnio seaborgio bohrio hasio meitnerio darmstatio roentgenio copernicio nihonio
flerovio moscovio livermorio teneso oganesón
"""
ELEMENTS = dict(zip(ATOMIC_NUMBERS, _NAMES.split(), strict=True))
ELEMENTS |= {"e": "electrón", "n": "neutrón", "p": "protón"}

PHRASES = {
    "state_s": "{}, sólido,",
    "state_l": "{}, líquido,",
    "state_g": "{}, gas,",
    "state_aq": "{}, acuoso,",
    "hydrate": "punto {}",
    "single_bond": ",",
    "double_bond": "doble enlace",
    "triple_bond": "triple enlace",
    "group": ", {},",
    "group_twice": ", {}, dos veces,",
    "group_times": ", {}, {} veces,",
    "isotope": "{} {}",
    "mass_number": "{}, de número másico {}",
    "atomic_number": "{}, de número atómico {},",
    "positron": "positrón",
    "concentration": "concentración de {}",
    "yields": "da",
    "comes_from": "se forma a partir de",
    "equilibrium": "está en equilibrio con",
    "resonance": "está en resonancia con",
    "conditions": ", con {1}, {0}",
    "heat": "calor",
    "given_off": ", que se desprende,",
    "precipitate": ", que precipita,",
}

PATTERNS = {
    "word_and_element": "Al|Es|He|La|Ni|No|Os|Se|Si|Sr|Te|Ir|Ve|Y|O|NaN",
    "element_name": "|".join([*ELEMENTS.values(), "cinc", r"\w+ato"]),
}
