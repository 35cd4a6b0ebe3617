package weft.docs.tutorial;

import weft.annotations.Step;
import weft.annotations.TaskGraph;

@TaskGraph(
    from = World.class,
    steps = {
      @Step(Launcher.class),
      @Step(value = Physics.class, times = "substeps"),
      @Step(Display.class)
    })
final class Tick {}
