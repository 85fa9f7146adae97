"""What a build leaves unloaded until there is work for it."""

import subprocess
import sys

import pytest


def loaded_by(program, folder=None):
    program += "\nimport sys; print(*sys.modules)"
    return set(
        subprocess.check_output([sys.executable, "-c", program], text=True, cwd=folder).split()
    )


def test_a_voice_can_load_before_the_planner_is_imported():
    loaded = loaded_by("import lessonreel.build.casting, lessonreel.build.narrator")
    assert not {"lessonreel.plan", "lessonreel.values"} & loaded


@pytest.mark.parametrize(
    "module", ["build.production", "voice.piper.synthesis", "voice.kokoro.synthesis"]
)
def test_speech_can_start_before_ffmpeg_is_loaded(module):
    assert not {"av", "PIL"} & loaded_by(f"import lessonreel.{module}")


def test_a_plain_lesson_loads_no_code_for_what_it_lacks(tmp_path):
    (tmp_path / "a.md").write_text("# Speed\n\nSpeed is distance over time.\n")
    loaded = loaded_by(
        "from lessonreel.cli import run; assert run(['check', 'a.md']) == 0", tmp_path
    )
    unused = (
        "figures.sketching",
        "formulas.chemistry.command",
        "plan.blocks.images",
        "plan.translations.sharing",
        "values.tables.rows",
    )
    assert not {"pint", *(f"lessonreel.{name}" for name in unused)} & loaded


def test_the_collector_passes_over_only_what_the_first_build_made():
    loaded_by("""if True:
        import gc
        from lessonreel.build.collector import starting_up
        usual = gc.get_threshold()
        with starting_up():
            pass
        frozen = gc.get_freeze_count()
        with starting_up():
            made = [[] for _ in range(1000)]
        assert gc.get_freeze_count() <= frozen and gc.get_threshold() == usual
    """)
