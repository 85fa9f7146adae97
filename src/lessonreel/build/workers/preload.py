"""Imported once by the fork server, so that no task pays for it."""

import gc

import lessonreel.render

gc.disable()
lessonreel.render.warm()  # first, since it decides how Manim is imported

import numpy.ma  # noqa: E402, F401 (NumPy would load it late, in every task)
import PIL.Image  # noqa: E402

import lessonreel.build.workers.processes  # noqa: E402
import lessonreel.build.workers.worker  # noqa: E402
import lessonreel.stage  # noqa: E402
import lessonreel.values  # noqa: E402

PIL.Image.preinit()
lessonreel.stage.warm()
lessonreel.values.warm()
gc.freeze()  # a child that collected these would copy every page that they are on
gc.enable()
