//! Places for the nodes of trees, flow graphs and automata. This is the only module that knows `graphlay`.

use graphlay::{Direction, GraphBuilder, LayoutError, LayoutOptions, NodeId, RankConstraint, Size, TreeOptions};

use super::drawing::{self, Drawing, MARGIN, Mark, Point};
use super::fit::one_line;
use crate::graph::{Graph, Kind, NodeShape};

pub(super) fn draw(graph: &Graph) -> Result<Drawing, LayoutError> {
    let layout = match graph.kind {
        Kind::Tree => graphlay::tree::layout(&translate(graph), &tree_options())?,
        _ if !crate::IS_WHOLE => unreachable!("such a build is not asked for the picture"),
        _ => graphlay::layout(&translate(graph), &layer_options(graph))?,
    };
    let (origin, size) = bounds(graph, &layout);
    let at = |point: graphlay::Point| Point { x: point.x - origin.x + MARGIN, y: point.y - origin.y + MARGIN };
    let mut drawing = Drawing::blank(size.width, size.height);
    for (node, placement) in graph.nodes.iter().zip(&layout.nodes) {
        drawing.node(node, at(placement.center));
    }
    for (index, route) in layout.edges.iter().enumerate() {
        // The arrow into an automaton's start is none of the graph's edges.
        let edge = graph.edges.get(index).cloned().unwrap_or_default();
        if graph.kind == Kind::Tree {
            let end = |node: usize, side: f64| {
                let placement = &layout.nodes[node];
                at(placement.center).moved(0.0, side * placement.size.height / 2.0)
            };
            drawing
                .marks
                .push(Mark::Line { points: vec![end(edge.from, 1.0), end(edge.to, -1.0)], dashed: edge.dashed });
        } else {
            drawing.arrow(route.points.iter().copied().map(at).collect(), edge.dashed);
        }
    }
    for (edge, route) in graph.edges.iter().zip(&layout.edges).filter(|(edge, _)| !edge.label.is_empty()) {
        // No room is kept for a short label, so beside its loop it might lie on another edge.
        let on_loop = match route.points[..] {
            [_, a, b, _] if edge.from == edge.to && !has_long_labels(graph) => {
                Some(at(a).moved((b.x - a.x) / 2.0, (b.y - a.y) / 2.0))
            }
            _ => None,
        };
        let place = on_loop.or(route.label_anchor.map(at));
        drawing.marks.extend(place.map(|at| Mark::Label { at, text: one_line(&edge.label) }));
    }
    Ok(drawing)
}

/// The corner and size of what is drawn. The layout's own bounds leave out the labels.
fn bounds(graph: &Graph, layout: &graphlay::Layout) -> (Point, Size) {
    let (mut min, mut max) = (layout.bounds.min, layout.bounds.max);
    for (edge, route) in graph.edges.iter().zip(&layout.edges) {
        let (Some(anchor), (width, height)) = (route.label_anchor, drawing::text_size(&edge.label)) else { continue };
        (min.x, max.x) = (min.x.min(anchor.x - width / 2.0), max.x.max(anchor.x + width / 2.0));
        (min.y, max.y) = (min.y.min(anchor.y - height / 2.0), max.y.max(anchor.y + height / 2.0));
    }
    (Point { x: min.x, y: min.y }, Size::new(max.x - min.x, max.y - min.y))
}

fn translate(graph: &Graph) -> graphlay::Graph {
    let mut builder = GraphBuilder::new();
    for node in &graph.nodes {
        let shape = if node.shape == NodeShape::Circle { graphlay::Shape::Ellipse } else { graphlay::Shape::Box };
        builder.add_node(graphlay::Node { size: drawing::size(node).into(), shape, ..Default::default() });
    }
    for edge in &graph.edges {
        builder.add_edge(graphlay::Edge {
            label_size: (!edge.label.is_empty()).then(|| drawing::text_size(&edge.label).into()),
            // A jump back to an earlier block points up the page.
            reverse_for_ranking: graph.kind == Kind::Flow && edge.to < edge.from,
            ..graphlay::Edge::new(NodeId(edge.from as u32), NodeId(edge.to as u32))
        });
    }
    if graph.kind == Kind::Automaton {
        let nowhere = graphlay::Node { size: Size::new(1.0, 1.0), rank: RankConstraint::First, ..Default::default() };
        let nowhere = builder.add_node(nowhere);
        builder.connect(nowhere, NodeId(0));
    }
    builder.build()
}

fn has_long_labels(graph: &Graph) -> bool {
    graph.edges.iter().any(|edge| edge.label.chars().count() > 2)
}

fn tree_options() -> TreeOptions {
    let (sibling_gap, subtree_gap, row_gap) = (12.0, 16.0, 26.0);
    TreeOptions { direction: Direction::TopBottom, sibling_gap, subtree_gap, row_gap, ..TreeOptions::default() }
}

fn layer_options(graph: &Graph) -> LayoutOptions {
    let mut options = LayoutOptions::layered_default();
    options.direction = if graph.kind == Kind::Flow { Direction::TopBottom } else { Direction::LeftRight };
    options.cycles.strategy = graphlay::CycleStrategy::FollowFlow;
    options.spacing.layer_gap = if graph.kind == Kind::Flow { 34.0 } else { 62.0 };
    options.self_loops.side = graphlay::LoopSide::Auto;
    options.spacing.node_gap = 32.0;
    if has_long_labels(graph) {
        options.labels.reservation = graphlay::LabelReservation::Always;
    }
    if graph.nodes.len() > 20 {
        options.effort = graphlay::Effort::Fast;
    }
    options
}
