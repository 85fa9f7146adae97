"""The gender of a Spanish noun, by its ending and a list of exceptions."""

import re

_MASCULINE = (
    r"(?:día|mapa|planeta|cometa|tesla|tranvía|sofá|idioma|clima|aroma|prisma|enigma|fantasma"
    r"|cromosoma|ribosoma|genoma|síntoma|axioma|diploma|dogma|\w*(?:ograma|agrama)|drama"
    r"|(?!crema|yema|gema)\w+ema|\w*(?:[^r]ista|urista)(?<!lista)(?<!pista)(?<!vista)|atleta"
    r"|astronauta|poeta|pirata|pie|avi[óo]n|cami[óo]n|gui[óo]n|\w*(?:an|cat)i[óo]n|i[óo]n)(?:e?s)?"
)
_FEMININE_ENDINGS = r"\w+(?:as?|[csxgn]ión|[csxgn]iones|[dt]ad(?:es)?|tud(?:es)?|umbres?|ies?)"
_FEMININE_WORDS = (
    "vez|veces|raíz|raíces|matriz|matrices|luz|luces|cruz|cruces|nuez|nueces|voz|voces|dosis"
    "|hipótesis|razón|razones|imagen|imágenes"
    "|(?:mano|foto|moto|parte|clase|calle|noche|tarde|llave|nube|fuente|frase|base|fase|torre|nave"
    "|ave|madre|carne|mente|suerte|variable|constante|pendiente|tangente|corriente|componente"
    "|elipse|pirámide|clave|sede)s?"
    "|(?:flor|mujer|red|pared|sal|señal|ley|diagonal|integral|vocal|catedral|capital|col)(?:es)?"
)
FEMININE = re.compile(rf"(?!{_MASCULINE}\Z)(?:{_FEMININE_ENDINGS}|{_FEMININE_WORDS})")

# Words that often follow a number that does not count them.
NO_NOUN = re.compile(
    r"\w{1,2}|al|del|las|los|les|nos|sus|mis|tus|una|un[oa]s|con|sin|por|para|entre|sobre|tras"
    r"|hasta|desde|hacia|según|contra|que|como|cuando|donde|pero|pues|porque|aunque|mientras|más"
    r"|menos|antes|después|entonces|además|también|tampoco|solo|sólo|siempre|nunca|aquí|allí|así"
    r"|ahora|luego|cada|est[aeo]s?|es[aeo]s?|tod[oa]s?|much[oa]s|otr[oa]s?|dos|tres|seis|está|son"
    r"|era|eran|fue|será|sería|sea|hay|tiene|vale|queda|cabe|sigue|pasa|sube|baja|entra|sale"
    r"|equivale|representa|significa|indica|corresponde|divide|multiplica|aparece|puede|debe|hace"
    r"|resulta|pertenece|cumple|obtienes|tienes|elevad[oa]|dividid[oa]|multiplicad[oa]|igual|coma"
    r"|partido|factorial|\w+mente|\w+[ai]ndo|\w+iendo"
    r"|(?!\w*gramos|tramos|ramos|extremos|remos|primos|\w*[éáíú]\w*imos)\w+[aei]mos"
)
