package io.github.tilepath.internal.hierarchy;

import io.github.tilepath.internal.geometry.Moves;
import io.github.tilepath.internal.graph.UnitRules;
import io.github.tilepath.internal.heuristic.Goals;
import io.github.tilepath.internal.query.Request;
import io.github.tilepath.internal.store.Terrain;

/** The base of the classes that work on a query. It holds what nearly all of them read. */
abstract class QueryPart {
  final QueryContext context;
  final Terrain terrain;
  final Moves moves;
  final Request request;
  final UnitRules unit;
  final Goals targets;

  /** Where the clusters lie, which is the same for units of every size. */
  final ClusterLayout layout;

  QueryPart(QueryContext context) {
    this.context = context;
    terrain = context.workspace.terrain;
    moves = context.workspace.moves;
    request = context.workspace.request;
    unit = request.unit;
    targets = context.workspace.targets;
    layout = context.plainGraph.layout;
  }
}
