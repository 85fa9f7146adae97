"""Text as phonemes, in the spelling that Kokoro was trained on.

That is espeak's, except that a diphthong or an affricate is one letter. English was trained on a
dictionary with fewer symbols than espeak has, so more of it is respelt.
"""

import re
import unicodedata

import piper

_DIPHTHONGS = {"eɪ": "A", "aɪ": "I", "aʊ": "W", "ɔɪ": "Y"}
_AFFRICATES = {"tʃ": "ʧ", "dʒ": "ʤ"}
_NO_GLIDE = {"ʲ": ""}  # Piper's espeak adds it between vowels
_ENGLISH = {
    **_DIPHTHONGS,
    **_AFFRICATES,
    **_NO_GLIDE,
    "əl": "ᵊl",
    "n\u0329": "ᵊn",
    "ɚ": "əɹ",
    "ɚɹ": "əɹ",
    "ɐ": "ə",
    "ʔ": "t",
    "ɾ": "T",
    "r": "ɹ",
    "x": "k",
    "ɬ": "l",
    "e": "A",
    "o": "ɔ",
    "\u0303": "",
}
_AMERICAN = {"oʊ": "O", "ɜː": "ɜɹ", "ɜːɹ": "ɜɹ", "ɪə": "iə", "ː": ""}
_BRITISH = {"əʊ": "Q", "eə": "ɛː", "iə": "ɪə"}

_ESPEAK_VOICES_AND_RESPELLINGS = {
    "en-US": ("en-us", _ENGLISH | _AMERICAN),
    "en-GB": ("en", _ENGLISH | _BRITISH),
    "es": ("es", _DIPHTHONGS | _AFFRICATES | _NO_GLIDE | {"ts": "ʦ"}),
    # In French, t and s that meet are two sounds, as in "sept-cents".
    "fr": ("fr", _NO_GLIDE),
    "hi": ("hi", {}),
    "it": ("it", _AFFRICATES | {"ts": "ʦ", "dz": "ʣ", "ss": "S"}),
    "pt-BR": ("pt-br", _DIPHTHONGS | _AFFRICATES | {"oʊ": "O", "ts": "ʦ"}),
}


class Speller:
    def __init__(self, language: str) -> None:
        espeak_voice, respellings = _ESPEAK_VOICES_AND_RESPELLINGS[language]
        # Piper takes ç apart, and Kokoro has it whole.
        self._respellings = {unicodedata.normalize("NFD", "ç"): "ç", **respellings}
        self._pattern = re.compile("|".join(sorted(self._respellings, key=len, reverse=True)))
        # There is one espeak in a process, and only a `PiperVoice` takes the lock that guards it.
        config = piper.PiperConfig(0, 1, 0, espeak_voice, {}, piper.PhonemeType.ESPEAK)
        self._espeak = piper.PiperVoice(None, config)

    def spell(self, text: str) -> str:
        """
        >>> Speller("en-US").spell("Change the rate.")
        'ʧˈAnʤ ðə ɹˈAt.'
        """
        phonemes = " ".join(map("".join, self._espeak.phonemize(text))).strip()
        return self._pattern.sub(lambda found: self._respellings[found[0]], phonemes)
