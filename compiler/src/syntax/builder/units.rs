//! USES, and the units that the scanner has read after it. They lie within one another as they were met, and come out
//! as one list.

use sicpas_base::Span;

use super::{Builder, Built};
use crate::syntax::parse_tree::Node;
use crate::syntax::rules::pascal::{self as rule, CloseDown, Export, Exports, StartUp, StmtList, Units, Uses};
use crate::syntax::tree::{Block, Declaration, Name, Unit, UnitPart};

impl Builder<'_> {
    /// The names after USES. The units that follow them are added to `units`.
    pub(super) fn uses(&mut self, node: Node<Uses>, units: &mut Vec<Unit>) -> Built<Vec<Name>> {
        let Uses::Uses(_, names, _, mut list) = self.rule(node) else { return Ok(Vec::new()) };
        let mut nodes = Vec::new();
        while let Units::More(earlier, unit) = self.rule(list) {
            nodes.push(unit);
            list = earlier;
        }
        for node in nodes.into_iter().rev() {
            let unit = self.nested(node.span, |builder| builder.unit(node, units))?;
            units.push(unit);
        }
        Ok(self.names(names))
    }

    fn unit(&mut self, node: Node<rule::Unit>, units: &mut Vec<Unit>) -> Built<Unit> {
        let rule::Unit(_, name, _, public, private, start_up, close_down, end) = self.rule(node);
        let rule::Public(_, uses, exports) = self.rule(public);
        let interface = UnitPart { uses: self.uses(uses, units)?, declarations: self.exports(exports)? };
        let rule::Private(_, uses, declarations) = self.rule(private);
        let implementation = UnitPart { uses: self.uses(uses, units)?, declarations: self.declarations(declarations)? };
        let initialization = match self.rule(start_up) {
            StartUp::Begin(keyword, list) | StartUp::Initialization(keyword, list) => {
                Some(self.statements_between(keyword.span, list, end.span)?)
            }
            StartUp::Empty => None,
        };
        let finalization = match self.rule(close_down) {
            CloseDown::Finalization(keyword, list) => Some(self.statements_between(keyword.span, list, end.span)?),
            CloseDown::Empty => None,
        };
        Ok(Unit { name: self.name(name), interface, implementation, initialization, finalization, span: node.span })
    }

    fn statements_between(&mut self, begin: Span, list: Node<StmtList>, end: Span) -> Built<Block> {
        Ok(Block { declarations: Vec::new(), statements: self.statements(list)?, begin, end })
    }

    fn exports(&mut self, mut list: Node<Exports>) -> Built<Vec<Declaration>> {
        let mut sections = Vec::new();
        while let Exports::More(earlier, section) = self.rule(list) {
            sections.push(section);
            list = earlier;
        }
        let mut declarations = Vec::new();
        for section in sections.into_iter().rev() {
            match self.rule(section) {
                Export::Const(_, list, _) => declarations.extend(self.each(list, Self::constant)?),
                Export::Type(_, list, _) => {
                    declarations.push(Declaration::Types(self.each(list, Self::type_definition)?));
                }
                Export::Var(_, list, _) => declarations.extend(self.each(list, Self::variables)?),
                Export::Routine(heading, _) => declarations.push(self.routine(heading, None)?),
            }
        }
        Ok(declarations)
    }
}
