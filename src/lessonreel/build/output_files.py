"""Makes the files of a lesson's output folder."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from functools import partial
from heapq import merge
from pathlib import Path

from lessonreel.base.blocks import ONLY_WORDS
from lessonreel.base.places import line_name
from lessonreel.build.assembly import Assembly
from lessonreel.build.fingerprints import fingerprint
from lessonreel.build.footage import PlayedClip
from lessonreel.build.installation import Libraries, fonts_digest
from lessonreel.build.joining import remade
from lessonreel.build.shots import DrawnBlock, Shot
from lessonreel.language import Language
from lessonreel.media import captions, h264, transcript
from lessonreel.media.clip import STILL, Clip
from lessonreel.media.leaning import with_leaning
from lessonreel.media.sound import Sound, lay_track
from lessonreel.media.storyboard import Panel, Remember, storyboard
from lessonreel.media.thumbnails import poster
from lessonreel.media.video import last_frame, retime, write_video
from lessonreel.quality import Quality
from lessonreel.store.cache import Cache
from lessonreel.store.keys import digest
from lessonreel.timeline.clock import Slot
from lessonreel.timeline.model import Chapter, Timeline


def media_memory(cache: Cache, libraries: Libraries) -> Remember:
    """Returns a cache for what is made from clips, whose keys also cover the code that makes it."""
    maker = fingerprint(("media/", "base/fonts.py"), libraries)
    return lambda key, make: cache.remember(digest(maker, key), make)


def still_pictures(
    title: str, blocks: Sequence[DrawnBlock], remember: Remember
) -> dict[str, bytes]:
    """Makes the poster and the storyboard. They hold no times, so need not wait for the voice."""
    panels = [
        Panel(
            shot.step.thumbnail,
            f"{line_name(shot.line)} · {one.block.scene} · {shot.step.name}",
            text,
        )
        for one in blocks
        for shot, text in one.panels()
    ]
    telling = [one for one in blocks if one.block.scene not in ONLY_WORDS]
    cover = (telling or blocks)[0].shots[-1]
    return {
        "poster.png": remember(
            digest(cover.step.clip, "poster"),
            lambda: poster(last_frame(Clip.from_bytes(cover.step.clip))),
        ),
        "storyboard.png": storyboard(
            title, panels, lambda key, make: remember(digest(fonts_digest(), key), make)
        ),
    }


def text_files(timeline: Timeline, language: Language) -> dict[str, bytes]:
    texts = {
        "timeline.json": timeline.to_json(),
        "captions.vtt": captions.vtt(timeline, language),
        "captions.srt": captions.srt(timeline, language),
        "chapters.txt": transcript.chapters_text(timeline),
        "transcript.md": transcript.transcript_markdown(timeline, language.labels),
    }
    return {name: text.encode() for name, text in texts.items()}


def prepare_for_video(quality: Quality) -> None:
    """Has the packet for stillness encoded, which is slow the first time and needs no speech."""
    next(h264.stream([STILL], quality))


def write_lesson_video(
    path: Path,
    assembly: Assembly,
    chapters: Sequence[Chapter],
    quality: Quality,
    remember: Remember,
    threads: ThreadPoolExecutor,
) -> None:
    def hurry(shot: Shot, frames: int) -> bytes:
        return remember(
            digest(shot.step.clip, frames, astuple(quality)),
            lambda: retime(Clip.from_bytes(shot.step.clip), frames, quality).to_bytes(),
        )

    hurried = {
        slot: threads.submit(hurry, shot, slot.frames)
        for shot, slot in assembly.shots
        if slot.frames < shot.step.frames
    }

    def clip(shot: Shot, slot: Slot) -> Clip:
        return Clip.from_bytes(hurried[slot].result() if slot in hurried else shot.step.clip)

    ends = [*(slot.start for _, slot in assembly.shots[1:]), assembly.frames]
    played = {
        slot: PlayedClip(shot, assembly.file, quality, remember)
        for shot, slot in assembly.shots
        if shot.footage
    }

    def shots() -> Iterator[tuple[Clip, int]]:
        for (shot, slot), end in zip(assembly.shots, ends, strict=True):
            if shot.footage:
                yield from played[slot].pieces(end - slot.start)
            else:
                yield clip(shot, slot), end - slot.start

    heard = (
        (slot.start / quality.fps, played[slot].sound())
        for shot, slot in assembly.shots
        if shot.move.is_heard
    )
    speech = (
        (start, Sound.from_bytes(said.sound)) for start, said in assembly.speech if said.sound
    )
    sounds = merge(speech, heard, key=lambda placed: placed[0])
    track = lay_track(sounds, assembly.frames / assembly.fps, _effects(assembly))
    moving = with_leaning(shots(), quality.fps, partial(remade, quality, remember))
    write_video(path, quality, moving, track, chapters)


def _effects(assembly: Assembly) -> Iterator[tuple[float, bytes, float]]:
    for shot, slot in assembly.shots:
        for seconds, file, gain in shot.step.sounds:
            yield slot.start / assembly.fps + seconds * slot.frames / shot.step.frames, file, gain
