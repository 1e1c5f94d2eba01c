package example

import io.github.tilepath.AStar
import io.github.tilepath.Grid
import io.github.tilepath.NeighborPolicy
import io.github.tilepath.PathQuery
import io.github.tilepath.PathStatus
import io.github.tilepath.Pathfinder
import io.github.tilepath.crowd.Crowd
import io.github.tilepath.fast.Landmarks
import io.github.tilepath.field.FlowField
import io.github.tilepath.io.MovingAi
import io.github.tilepath.motion.PathSmoother
import io.github.tilepath.motion.TileLayout
import io.github.tilepath.turns.TurnPlanner
import kotlin.reflect.typeOf

/** Fails for a platform type such as `GridPath!`, which Kotlin sees where Java declares no nullness. */
private inline fun <reified T> seenAsNonNull(value: T): T {
    val type = typeOf<T>().toString()
    check('!' !in type && '?' !in type) { "Kotlin does not know that $type is never null" }
    return value
}

fun main() {
    val policy = NeighborPolicy.EIGHT_WAY
    val grid = seenAsNonNull(MovingAi.readMap("type octile\nheight 3\nwidth 5\nmap\n..@..\n.....\n.....\n".reader()))
    val finder = AStar(grid, policy, seenAsNonNull(Landmarks.build(grid, policy, 2)))

    val query = PathQuery().from(0, 0).to(4, 0).avoiding { x, y -> x == 2 && y == 1 }
    val path = seenAsNonNull(finder.findPath(query))
    check(path.status() == PathStatus.FOUND && path.any { it.x() == 2 && it.y() == 2 })
    check(seenAsNonNull(Pathfinder.of(grid, policy)).findPath(query).cost() == path.cost())
    check(finder.findPath(query.avoiding(null)).cost() < path.cost())
    check(seenAsNonNull(PathSmoother(grid, policy).smooth(path)).size() <= path.size())

    check(seenAsNonNull(TileLayout.isometric(64.0, 32.0).withYFlipped()).toCellX(32.0, -32.0) == 1)
    check(seenAsNonNull(TurnPlanner(grid, policy).endingTurnAt { x, _ -> x == 3 }).points(5.0, 2.0).findPath(query).found())

    val field = FlowField(grid, policy).apply { compute(4, 0) }
    check(seenAsNonNull(field.pathFrom(0, 0)).found())

    val crowd = Crowd(Grid.of(5, 1) { _, _ -> true }, policy)
    val unit = crowd.add(0, 0)
    crowd.setGoal(unit, 4, 0)
    repeat(4) { crowd.step() }
    println("ok: Kotlin sees nullness in every package, and the unit has ${seenAsNonNull(crowd.status(unit))}")
}
