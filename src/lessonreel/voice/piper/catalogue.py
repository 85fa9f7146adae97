"""The Piper voices that `lessonreel voices` lists. Any other on the hub works too.

A licence is that of the recordings, as the voice's MODEL_CARD gives it.
"""

from lessonreel.voice.model import ListedVoice

_UNSTATED = "not stated"
# Cards that say "finetuned from lessac" inherit the terms of its data, which are for research.
_FROM_LESSAC = ", tuned from a research-only voice"

_DEFAULTS = {
    "en_US-john-medium": "public domain",
    "ar_JO-kareem-medium": _UNSTATED + _FROM_LESSAC,
    "bg_BG-dimitar-medium": "CC0" + _FROM_LESSAC,
    "bn_BD-google-medium": "CC BY-SA 4.0",
    "ca_ES-upc_ona-medium": "CC BY-SA 3.0" + _FROM_LESSAC,
    "cs_CZ-jirka-medium": "CC0" + _FROM_LESSAC,
    "cy_GB-bu_tts-medium": "CC BY" + _FROM_LESSAC,
    "da_DK-talesyntese-medium": "CC0" + _FROM_LESSAC,
    "de_DE-thorsten-medium": "CC0",
    "el_GR-rapunzelina-medium": "CC0",
    "et_EE-news-medium": "CC BY",
    "eu_ES-maider-medium": "CC BY 4.0",
    "fa_IR-amir-medium": "CC0" + _FROM_LESSAC,
    "fi_FI-harri-medium": "CC0",
    "he_IL-saspeech-medium": _UNSTATED,
    "hu_HU-anna-medium": "CC0",
    "hy_AM-gor-medium": "GPL 2.0",
    "id_ID-news_tts-medium": _UNSTATED + _FROM_LESSAC,
    "is_IS-salka-medium": _UNSTATED,
    "ka_GE-natia-medium": _UNSTATED + _FROM_LESSAC,
    "kk_KZ-issai-high": "CC BY 4.0",
    "lv_LV-aivars-medium": "CC0",
    "ml_IN-meera-medium": _UNSTATED + _FROM_LESSAC,
    "mr_IN-google-medium": "CC BY-SA 4.0",
    "ne_NP-chitwan-medium": "CC0",
    "nl_NL-pim-medium": "CC0",
    "no_NO-talesyntese-medium": "CC0" + _FROM_LESSAC,
    "pl_PL-gosia-medium": "CC0",
    "pt_PT-tugão-medium": "CC0" + _FROM_LESSAC,
    "ro_RO-mihai-medium": "CC0" + _FROM_LESSAC,
    "ru_RU-denis-medium": "CC0",
    "sk_SK-lili-medium": "CC0",
    "sl_SI-artur-medium": "CC BY 4.0",
    "sq_AL-edon-medium": "CC0" + _FROM_LESSAC,
    "sv_SE-nst-medium": "CC0",
    "sw_CD-lanfrica-medium": _UNSTATED + _FROM_LESSAC,
    "te_IN-padmavathi-medium": "CC BY 4.0",
    "uk_UA-tetiana-high": "Apache 2.0",
    "ur_PK-fasih-medium": "MIT",
    "vi_VN-vais1000-medium": "CC BY 4.0" + _FROM_LESSAC,
    "zh_CN-huayan-medium": _UNSTATED + _FROM_LESSAC,
}
_NON_COMMERCIAL_DEFAULTS = {
    "ja_JP-hi_fi_captain-medium": "CC BY-NC-SA 4.0",
    "ko_KR-kss-medium": "CC BY-NC-SA 4.0",
    "ku_TR-berfin_renas-medium": "CC BY-NC 4.0",
    "lb_LU-marylux-medium": "CC BY-NC-SA 4.0",
    "tr_TR-dfki-medium": "CC BY-NC-SA 4.0",
}
_OTHERS = {"en_US-ljspeech-medium": "public domain", "en_GB-cori-high": "public domain"}

VOICES = tuple(
    ListedVoice(
        name,
        language=name.partition("-")[0].replace("_", "-"),
        licence=licence,
        is_default=name not in _OTHERS,
        non_commercial=name in _NON_COMMERCIAL_DEFAULTS,
    )
    for name, licence in (_DEFAULTS | _NON_COMMERCIAL_DEFAULTS | _OTHERS).items()
)
