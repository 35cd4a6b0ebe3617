package game

import weft.Queues
import weft.annotations.*

class Hud {
  @Task(queue = Queues.MAIN)
  internal fun draw(@ReadFuture visible: List<Enemy>, title: String?) {
    println("${title ?: "Drawing"} ${visible.map { it.x }}")
  }
}
