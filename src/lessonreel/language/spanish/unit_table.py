"""The Spanish names of the units that Babel lacks, or names more stiffly than a teacher does."""

from lessonreel.language.reading.tables import entries
from lessonreel.language.reading.values.unit_names import UnitNames

UNITS = UnitNames(
    locale="es",
    names=entries("""
        kilometer kilómetro/kilómetros; decimeter decímetro/decímetros
        centimeter centímetro/centímetros; millimeter milímetro/milímetros
        micrometer micrómetro/micrómetros; nanometer nanómetro/nanómetros
        person persona/personas; item artículo/artículos; revolution vuelta/vueltas
        angstrom ángstrom/ángstroms; parsec pársec/pársecs; bar bar/bares; molar molar
        quart cuarto de galón/cuartos de galón; imperial_pint pinta imperial/pintas imperiales
        US_liquid_gallon galón estadounidense/galones estadounidenses
        US_liquid_quart cuarto estadounidense/cuartos estadounidenses
        US_pint pinta estadounidense/pintas estadounidenses
        US_liquid_cup taza estadounidense/tazas estadounidenses
        US_fluid_ounce onza líquida estadounidense/onzas líquidas estadounidenses
        US_tablespoon cucharada estadounidense/cucharadas estadounidenses
        US_teaspoon cucharadita estadounidense/cucharaditas estadounidenses
        metric_cup taza métrica/tazas métricas; imperial_quart cuarto imperial/cuartos imperiales
        metric_tablespoon cucharada métrica/cucharadas métricas
        metric_teaspoon cucharadita métrica/cucharaditas métricas
        force_pound libra fuerza/libras fuerza; food_calorie kilocaloría/kilocalorías
        watt_hour vatio hora/vatios hora; ampere_hour amperio hora/amperios hora
        millimeter_Hg milímetro de mercurio/milímetros de mercurio
        psi libra por pulgada cuadrada/libras por pulgada cuadrada
        USD dólar/dólares; GBP libra/libras; JPY yen/yenes; INR rupia/rupias; KRW won/wones
        CNY yuan/yuanes; MXN peso/pesos; BRL real/reales; PLN esloti/eslotis; ZAR rand/rands
        NGN naira/nairas
    """),
    prefixes=entries("""
        pico pico; nano nano; micro micro; milli mili; centi centi; deci deci; hecto hecto
        kilo kilo; mega mega; giga giga; tera tera
    """),
    also_words=("mi", "ha", "in", "cal", "bar"),
)
