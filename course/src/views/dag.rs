//! The directed acyclic graph of each basic block, in which a common subexpression is one node.

use sicpas_base::message;
use sicpas_compiler::flow::Dag;

use super::quadruples::{Chosen, READS};
use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::{Medium, Page};
use crate::settings::{PARSING, STORAGE, Setting};
use crate::table::{Table, row};

pub(super) const DAG: View = View {
    name: "dag",
    reads: READS,
    takes: &[
        PARSING,
        STORAGE,
        &[Setting::Optimise, Setting::Pass, Setting::WordSize, Setting::Routine, Setting::Block],
    ],
    show,
};

fn show(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let quadruples = session.quadruples()?;
    let chosen = Chosen::of(session, quadruples)?;
    let mut dags = quadruples.dags();
    dags.retain(|dag| chosen.has(dag.routine));
    if let Some(name) = &session.settings.block {
        dags.retain(|dag| dag.block.eq_ignore_ascii_case(name));
        if dags.is_empty() {
            return Err(Failure::usage(message!("unknown-block", name)).with_help(message!("unknown-block.help")));
        }
    }
    page.table(table(&dags))?;
    if matches!(page.medium(), Medium::Document | Medium::Picture) {
        dags.retain(|dag| !dag.nodes.is_empty());
        if dags.is_empty() && page.is_picture() {
            return Err(Failure::input(message!("dag-empty")));
        }
        for dag in &dags {
            page.picture(&picture(dag))?;
        }
    }
    Ok(())
}

fn node_name(position: usize) -> String {
    format!("n{}", position + 1)
}

fn table(dags: &[Dag]) -> Table {
    let mut table = Table::new(message!("dag-title"), ["block", "node", "label/node", "children", "names", "rows"]);
    for dag in dags {
        for (position, node) in dag.nodes.iter().enumerate() {
            let children: Vec<_> = node.children.iter().copied().map(node_name).collect();
            let rows: Vec<_> = node.rows.iter().map(|row| format!("({row})")).collect();
            let names = node.names.join(" ");
            table.push(row![&dag.block, node_name(position), &node.label, children.join(" "), names, rows.join(" ")]);
        }
    }
    table
}

/// The last node comes first, so that every arrow points down the page. An arrow bears the number of its operand.
fn picture(dag: &Dag) -> Graph {
    let mut graph = Graph::new(message!("dag-picture-title", block = dag.block), Kind::Flow);
    for node in dag.nodes.iter().rev() {
        let names = (!node.names.is_empty()).then(|| node.names.join(", "));
        graph.add(Node::boxed(&node.label).with_lines(names).lit(node.rows.len() > 1));
    }
    let place = |position: usize| dag.nodes.len() - 1 - position;
    for (position, node) in dag.nodes.iter().enumerate().rev() {
        for (operand, &child) in node.children.iter().enumerate() {
            let edge = graph.connect(place(position), place(child));
            if node.children.len() > 1 {
                edge.label = (operand + 1).to_string();
            }
        }
    }
    graph
}
