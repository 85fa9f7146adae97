"""The French names of the units that Babel lacks, or names more stiffly than a teacher does."""

from lessonreel.language.reading.tables import entries
from lessonreel.language.reading.values.unit_names import UnitNames

UNITS = UnitNames(
    locale="fr",
    names=entries("""
        person personne/personnes; item article/articles; angstrom ångström/ångströms; bar bar/bars
        acre acre/acres; molar molaire/molaires; quart quart de gallon/quarts de gallon
        imperial_pint pinte impériale/pintes impériales; force_pound livre-force/livres-force
        US_liquid_gallon gallon américain/gallons américains
        US_liquid_quart quart américain/quarts américains
        US_pint pinte américaine/pintes américaines
        US_liquid_cup tasse américaine/tasses américaines
        US_fluid_ounce once liquide américaine/onces liquides américaines
        US_tablespoon cuillère à soupe américaine/cuillères à soupe américaines
        US_teaspoon cuillère à café américaine/cuillères à café américaines
        metric_cup tasse métrique/tasses métriques; imperial_quart quart impérial/quarts impériaux
        metric_tablespoon cuillère à soupe métrique/cuillères à soupe métriques
        metric_teaspoon cuillère à café métrique/cuillères à café métriques
        food_calorie kilocalorie/kilocalories; watt_hour wattheure/wattheures
        ampere_hour ampère-heure/ampères-heures; kiloohm kilo-ohm/kilo-ohms
        milliohm milli-ohm/milli-ohms; megaohm mégohm/mégohms
        millimeter_Hg millimètre de mercure/millimètres de mercure
        psi livre par pouce carré/livres par pouce carré
        USD dollar/dollars; GBP livre/livres; JPY yen/yens; INR roupie/roupies; KRW won/wons
        CNY yuan/yuans; MXN peso/pesos; BRL réal/réaux; PLN zloty/zlotys; ZAR rand/rands
        NGN naira/nairas
    """),
    prefixes=entries("""
        pico pico; nano nano; micro micro; milli milli; centi centi; deci déci; hecto hecto
        kilo kilo; mega méga; giga giga; tera téra
    """),
    also_words=("au", "mi", "in", "sec"),
)
