//! Declarations and types.

use super::{Builder, Built};
use crate::syntax::kind::Kind::{self, Comma, Semicolon};
use crate::syntax::parse_tree::Node;
use crate::syntax::tree::{
    Declaration, Fields, Heading, Initializer, Name, Parameters, Passing, Routine, Type, TypeKind, Variables, Variants,
};

impl Builder<'_> {
    /// `<declarations> <section> | ε`
    pub(super) fn declarations(&mut self, list: Node) -> Built<Vec<Declaration>> {
        let links = std::iter::successors(Some(list), |link| link.optional(0));
        let sections: Vec<_> = links.filter_map(|link| link.optional(1)).collect();
        let mut declarations = Vec::new();
        for section in sections.into_iter().rev() {
            declarations.extend(self.section(section)?);
        }
        Ok(declarations)
    }

    fn section(&mut self, node: Node) -> Built<Vec<Declaration>> {
        let list = node.child(1);
        Ok(match node.rule() {
            "LABEL <label-list> ;" => {
                vec![Declaration::Labels(list.items(Comma).into_iter().map(|it| self.label(it)).collect())]
            }
            "CONST <const-list> ;" => self.each(list, Semicolon, Self::constant)?,
            "TYPE <type-def-list> ;" => vec![Declaration::Types(self.each(list, Semicolon, Self::type_definition)?)],
            "VAR <dec-list> ;" => self.each(list, Semicolon, Self::variables)?,
            _ => vec![Declaration::Routine(Box::new(self.nested(node, Self::routine)?))],
        })
    }

    /// `int | id`
    pub(super) fn label(&self, node: Node) -> Name {
        let mut name = self.name(node);
        let zeros = name.text.len() - name.text.trim_start_matches('0').len();
        name.text.drain(..zeros.min(name.text.len().saturating_sub(1)));
        name
    }

    fn constant(&mut self, node: Node) -> Built<Declaration> {
        let name = self.name(node.child(0));
        Ok(match node.rule() {
            "id = <expression>" => Declaration::Constant(name, self.expression(node.child(2))?),
            _ => Declaration::TypedConstant(name, self.declared_type(node)?, self.initializer(node.child(4))?),
        })
    }

    /// `id = <type>`
    fn type_definition(&mut self, node: Node) -> Built<(Name, Type)> {
        Ok((self.name(node.child(0)), self.ty(node.child(2))?))
    }

    /// `<id-list> : <type> | <id-list> : <type> = <initializer>`
    fn variables(&mut self, node: Node) -> Built<Declaration> {
        let ty = node.child(2);
        let left_out = ty.rule() == "id" && ty.token().kind == Kind::Identifier && !ty.token().is_written();
        Ok(Declaration::Variables(Variables {
            names: self.names(node.child(0)),
            ty: if left_out { None } else { Some(self.declared_type(node)?) },
            initializer: node.optional(4).map(|value| self.initializer(value)).transpose()?,
        }))
    }

    /// The type in `... : <type> = <initializer>`. A value that is a guess should not be held against it.
    fn declared_type(&mut self, node: Node) -> Built<Type> {
        match node.optional(4) {
            Some(value) if self.is_doubtful(value.span()) => {
                Ok(Type { kind: TypeKind::Error, span: node.child(2).span() })
            }
            _ => self.ty(node.child(2)),
        }
    }

    fn initializer(&mut self, node: Node) -> Built<Initializer> {
        let element = |builder: &mut Self, element: Node| builder.nested(element, Self::initializer);
        Ok(match node.rule() {
            _ if self.is_doubtful(node.span()) => Initializer::Value(Self::mistaken(node)),
            "( <initializer> , <initializers> )" => {
                let mut elements = vec![element(self, node.child(1))?];
                elements.extend(self.each(node.child(3), Comma, element)?);
                Initializer::Elements(elements, node.span())
            }
            "( <aggregate> )" => Initializer::Elements(vec![element(self, node.child(1))?], node.span()),
            "( <field-values> )" | "( <field-values> ; )" => {
                Initializer::Fields(self.each(node.child(1), Semicolon, Self::field_value)?, node.span())
            }
            _ => Initializer::Value(self.expression(node)?),
        })
    }

    /// `id : <initializer>`
    fn field_value(&mut self, node: Node) -> Built<(Name, Initializer)> {
        Ok((self.name(node.child(0)), self.nested(node.child(2), Self::initializer)?))
    }

    /// `<routine> ; <block> ; | <routine> ; FORWARD ;`
    fn routine(&mut self, node: Node) -> Built<Routine> {
        let mut heading = self.heading(node.child(0))?;
        if self.is_doubtful(node.child(0).span()) {
            // Its parameters are a guess, so its calls should not be held against them.
            let nameless = Name { text: String::new(), span: heading.name.span };
            self.skipped.push(std::mem::replace(&mut heading.name, nameless));
        }
        let body = node.child(2);
        Ok(Routine { heading, block: if body.rule() == "FORWARD" { None } else { Some(self.block(body)?) } })
    }

    /// `PROCEDURE id <parameters> | FUNCTION id <parameters> | FUNCTION id <parameters> : <type>`
    fn heading(&mut self, node: Node) -> Built<Heading> {
        let parameters = node.child(2);
        Ok(Heading {
            is_function: node.child(0).rule() == "FUNCTION",
            name: self.name(node.child(1)),
            parameters: match parameters.rule() {
                "( <parameter-list> )" => self.each(parameters.child(1), Semicolon, Self::parameters)?,
                _ => Vec::new(),
            },
            result: node.optional(4).map(|result| self.ty(result)).transpose()?,
        })
    }

    fn parameters(&mut self, node: Node) -> Built<Parameters> {
        let (passing, names) = match node.rule() {
            "<id-list> : <type>" => (Passing::Value, 0),
            "VAR <id-list> : <type>" => (Passing::Var, 1),
            "CONST <id-list> : <type>" => (Passing::Const, 1),
            _ => return self.nested(node, Self::heading).map(Parameters::Routine),
        };
        Ok(Parameters::Data(passing, self.names(node.child(names)), self.ty(node.child(names + 2))?))
    }

    fn ty(&mut self, node: Node) -> Built<Type> {
        let kind = match node.rule() {
            _ if self.is_doubtful(node.span()) => TypeKind::Error,
            "id" => TypeKind::Named(self.name(node)),
            "id [ <expression> ]" => TypeKind::Sized(self.name(node.child(0)), self.operand(node.child(2))?),
            "( <id-list> )" => TypeKind::Enumeration(self.names(node.child(1))),
            "<bound> .. <exp>" => TypeKind::Subrange(self.operand(node.child(0))?, self.operand(node.child(2))?),
            "^ id" => TypeKind::Pointer(self.name(node.child(1))),
            _ => self.nested(node, Self::structure)?,
        };
        Ok(Type { kind, span: node.span() })
    }

    fn structure(&mut self, node: Node) -> Built<TypeKind> {
        Ok(match node.rule() {
            "PACKED <structure>" => self.structure(node.child(1))?,
            "RECORD <fields> END" => TypeKind::Record(self.fields(node.child(1))?),
            "SET OF <type>" => TypeKind::Set(Box::new(self.ty(node.child(2))?)),
            // ARRAY [ <type-list> ] OF <type>
            _ => TypeKind::Array(self.each(node.child(2), Comma, Self::ty)?, Box::new(self.ty(node.child(5))?)),
        })
    }

    fn fields(&mut self, mut node: Node) -> Built<Fields> {
        let mut fields = Fields::default();
        while node.rule() == "<field> ; <fields>" {
            fields.fixed.push(self.field(node.child(0))?);
            node = node.child(2);
        }
        match node.rule() {
            "ε" => {}
            "CASE <tag> OF <variants>" => fields.variants = Some(Box::new(self.nested(node, Self::variants)?)),
            _ => fields.fixed.push(self.field(node)?),
        }
        Ok(fields)
    }

    /// `<id-list> : <type>`
    fn field(&mut self, node: Node) -> Built<(Vec<Name>, Type)> {
        Ok((self.names(node.child(0)), self.ty(node.child(2))?))
    }

    /// `CASE <tag> OF <variants>`, where each variant is `<range-list> : ( <fields> )`
    fn variants(&mut self, node: Node) -> Built<Variants> {
        let (tag, list) = (node.child(1), node.child(3));
        let (tag, ty) = match tag.rule() {
            "id : <type>" => (Some(self.name(tag.child(0))), self.ty(tag.child(2))?),
            _ => (None, self.ty(tag)?),
        };
        let list = if list.rule() == "<variant-list> ;" { list.child(0) } else { list };
        let arm = |builder: &mut Self, arm: Node| Ok((builder.ranges(arm.child(0))?, builder.fields(arm.child(3))?));
        Ok(Variants { tag, ty, arms: self.each(list, Semicolon, arm)? })
    }
}
