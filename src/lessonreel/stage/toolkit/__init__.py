"""The pieces that scenes are built from. `lessonreel.stage` exports the public ones."""
