package game

import weft.annotations.*

open class Enemy(var x: Float)

@TaskGraph(include = [Hud::class])
class World {
  companion object {
    @JvmStatic
    @Task
    fun move(@Index i: Int, @Count @Writes enemies: Array<Enemy>, dt: Float) {
      enemies[i].x += 10 * dt
    }

    @JvmStatic
    @Task
    internal fun cull(@Reads enemies: Array<Enemy>, @WriteFuture visible: MutableList<Enemy>) {
      enemies.filterTo(visible) { it.x > 0 }
    }
  }
}
