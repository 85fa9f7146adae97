"""Kokoro's voices. A name's first letter gives the language, and its second is f or m."""

from lessonreel.voice.model import ListedVoice

LANGUAGES = {"a": "en-US", "b": "en-GB", "e": "es", "f": "fr", "h": "hi", "i": "it", "p": "pt-BR"}
"""Japanese and Chinese are left out: their voices were not trained on espeak's phonemes."""

_SPEAKERS = {
    "af": "heart alloy aoede bella jessica kore nicole nova river sarah sky",
    "am": "adam echo eric fenrir liam michael onyx puck santa",
    "bf": "alice emma isabella lily",
    "bm": "daniel fable george lewis",
    "ef": "dora",
    "em": "alex santa",
    "ff": "siwis",
    "hf": "alpha beta",
    "hm": "omega psi",
    "if": "sara",
    "im": "nicola",
    "pf": "dora",
    "pm": "alex santa",
}
_DEFAULTS = ("ef_dora", "ff_siwis", "hf_alpha", "if_sara", "pf_dora")

NAMES = tuple(f"{kind}_{name}" for kind, names in _SPEAKERS.items() for name in names.split())
VOICES = tuple(
    ListedVoice(name, LANGUAGES[name[0]], "Apache 2.0", is_default=name in _DEFAULTS)
    for name in NAMES
)
