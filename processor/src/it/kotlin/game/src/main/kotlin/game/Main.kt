package game

import weft.Scheduler

fun main() {
  val enemies = arrayOf(Enemy(-20f), Enemy(-5f), Enemy(5f))
  Scheduler.create().use { scheduler ->
    scheduler.beginFrame().use { frame -> Graph_World.push(frame, Hud(), enemies, 1f, null) }
    scheduler.beginFrame().use { frame ->
      val visible = Future_List_Enemy.create(frame)
      Tasks_World.pushCull(frame, enemies, visible)
      Tasks_Hud.pushDraw(frame, Hud(), visible, "By hand")
    }
    @Suppress("DEPRECATION")
    scheduler.beginFrame().use { frame ->
      val visible = Future_List_Enemy.create(frame)
      Tasks_World_Companion.`pushCull$kotlin_game`(frame, World, enemies, visible)
      Tasks_Hud.`pushDraw$kotlin_game`(frame, Hud(), visible, "Old names")
    }
  }
}
