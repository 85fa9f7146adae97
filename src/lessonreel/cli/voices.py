"""List the voices, with the language and the licence of each."""

import argparse

from lessonreel.base.findings import Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("language", nargs="?", metavar="LANGUAGE", help="a code such as es")


def run(arguments: argparse.Namespace) -> int:
    from lessonreel.voice.choosing import language_name, no_voice_for, same_language
    from lessonreel.voice.engines import listed_voices

    wanted = arguments.language
    voices = [
        (language_name(voice.language), voice)
        for voice in listed_voices()
        if not wanted or same_language(voice.language, wanted)
    ]
    if not voices:
        raise Problem(no_voice_for(wanted))
    voices.sort(key=lambda pair: (pair[0], not pair[1].is_default))
    rows = [("Voice", "Language", "Licence")] + [
        (
            voice.name + (" *" if voice.is_default else ""),
            f"{language} ({voice.language})",
            voice.licence + (", non-commercial" if voice.non_commercial else ""),
        )
        for language, voice in voices
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print(
        "\n* is its language's default. Choose another with 'voice:' in course.yaml or a lesson."
        "\nAny voice from huggingface.co/rhasspy/piper-voices works too, as do recordings and none."
    )
    return 0
