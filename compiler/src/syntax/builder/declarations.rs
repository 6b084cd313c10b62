//! Declarations and types.

use sicpas_base::Span;

use super::{Builder, Built};
use crate::syntax::kind::Kind;
use crate::syntax::parse_tree::Node;
use crate::syntax::rules::pascal::{
    self as rule, Aggregate, Const, Dec, Declarations, Field, FieldValue, Label, Parameter, Section, Structure, Tag,
    TypeDef, Variant,
};
use crate::syntax::tree::{
    Declaration, Expression, ExpressionKind, Fields, Heading, Initializer, Name, Parameters, Passing, Routine, Type,
    TypeKind, Variables, Variants,
};

impl Builder<'_> {
    pub(super) fn declarations(&mut self, mut list: Node<Declarations>) -> Built<Vec<Declaration>> {
        let mut sections = Vec::new();
        while let Some((earlier, section)) = match self.rule(list) {
            Declarations::More(earlier, section) => Some((earlier, section)),
            Declarations::Empty => None,
        } {
            sections.push(section);
            list = earlier;
        }
        let mut declarations = Vec::new();
        for section in sections.into_iter().rev() {
            declarations.extend(self.section(section)?);
        }
        Ok(declarations)
    }

    fn section(&mut self, node: Node<Section>) -> Built<Vec<Declaration>> {
        Ok(match self.rule(node) {
            Section::Label(_, list, _) => vec![Declaration::Labels(self.each(list, |it, label| Ok(it.label(label)))?)],
            Section::Const(_, list, _) => self.each(list, Self::constant)?,
            Section::Type(_, list, _) => vec![Declaration::Types(self.each(list, Self::type_definition)?)],
            Section::Var(_, list, _) => self.each(list, Self::variables)?,
            Section::Routine(heading, _, block, _) => {
                vec![self.nested(node.span, |it| it.routine(heading, Some(block)))?]
            }
            Section::Forward(heading, _, _, _) => vec![self.nested(node.span, |it| it.routine(heading, None))?],
        })
    }

    pub(super) fn label(&self, node: Node<Label>) -> Name {
        let (Label::Integer(token) | Label::Identifier(token)) = self.rule(node);
        let mut name = self.name(token);
        let zeros = name.text.len() - name.text.trim_start_matches('0').len();
        name.text.drain(..zeros.min(name.text.len().saturating_sub(1)));
        name
    }

    pub(super) fn constant(&mut self, node: Node<Const>) -> Built<Declaration> {
        Ok(match self.rule(node) {
            Const::Plain(name, _, value) => Declaration::Constant(self.name(name), self.expression(value)?),
            Const::Typed(name, _, ty, _, value) => Declaration::TypedConstant(
                self.name(name),
                self.declared_type(ty, Some(value))?,
                self.initializer(value)?,
            ),
        })
    }

    pub(super) fn type_definition(&mut self, node: Node<TypeDef>) -> Built<(Name, Type)> {
        let TypeDef(name, _, ty) = self.rule(node);
        Ok((self.name(name), self.ty(ty)?))
    }

    pub(super) fn variables(&mut self, node: Node<Dec>) -> Built<Declaration> {
        let (names, ty, value) = match self.rule(node) {
            Dec::Plain(names, _, ty) => (names, ty, None),
            Dec::Initialized(names, _, ty, _, value) => (names, ty, Some(value)),
        };
        let left_out =
            matches!(self.rule(ty), rule::Type::Identifier(id) if id.kind == Kind::Identifier && !id.is_written());
        Ok(Declaration::Variables(Variables {
            names: self.names(names),
            ty: if left_out { None } else { Some(self.declared_type(ty, value)?) },
            initializer: value.map(|value| self.initializer(value)).transpose()?,
        }))
    }

    /// A value that is a guess should not be held against its type.
    fn declared_type(&mut self, ty: Node<rule::Type>, value: Option<Node<rule::Initializer>>) -> Built<Type> {
        if value.is_some_and(|value| self.is_doubtful(value.span)) {
            return Ok(Type { kind: TypeKind::Error, span: ty.span });
        }
        self.ty(ty)
    }

    fn initializer(&mut self, node: Node<rule::Initializer>) -> Built<Initializer> {
        match self.rule(node) {
            rule::Initializer::Expression(value) => self.expression(value).map(Initializer::Value),
            rule::Initializer::Aggregate(aggregate) => self.aggregate(aggregate),
        }
    }

    fn aggregate(&mut self, node: Node<Aggregate>) -> Built<Initializer> {
        let span = node.span;
        if self.is_doubtful(span) {
            return Ok(Initializer::Value(Expression { kind: ExpressionKind::Error, span }));
        }
        Ok(match self.rule(node) {
            Aggregate::Elements(_, first, _, others, _) => {
                let mut elements = vec![self.element(first)?];
                elements.extend(self.each(others, Self::element)?);
                Initializer::Elements(elements, span)
            }
            Aggregate::OneElement(_, only, _) => {
                Initializer::Elements(vec![self.nested(only.span, |it| it.aggregate(only))?], span)
            }
            Aggregate::Fields(_, list, _) | Aggregate::FieldsSemicolon(_, list, _, _) => {
                Initializer::Fields(self.each(list, Self::field_value)?, span)
            }
        })
    }

    fn element(&mut self, node: Node<rule::Initializer>) -> Built<Initializer> {
        self.nested(node.span, |builder| builder.initializer(node))
    }

    fn field_value(&mut self, node: Node<FieldValue>) -> Built<(Name, Initializer)> {
        let FieldValue(name, _, value) = self.rule(node);
        Ok((self.name(name), self.element(value)?))
    }

    pub(super) fn routine(
        &mut self,
        node: Node<rule::Routine>,
        block: Option<Node<rule::Block>>,
    ) -> Built<Declaration> {
        let mut heading = self.heading(node)?;
        if self.is_doubtful(node.span) {
            // Its parameters are a guess, so its calls should not be held against them.
            let nameless = Name { text: String::new(), span: heading.name.span };
            self.skipped.push(std::mem::replace(&mut heading.name, nameless));
        }
        let block = block.map(|block| self.block(block)).transpose()?;
        Ok(Declaration::Routine(Box::new(Routine { heading, block })))
    }

    fn heading(&mut self, node: Node<rule::Routine>) -> Built<Heading> {
        let (is_function, name, parameters, result) = match self.rule(node) {
            rule::Routine::Procedure(_, name, parameters) => (false, name, parameters, None),
            rule::Routine::Function(_, name, parameters) => (true, name, parameters, None),
            rule::Routine::FunctionWithResult(_, name, parameters, _, result) => (true, name, parameters, Some(result)),
        };
        self.heading_of(is_function, self.name(name), parameters, result)
    }

    fn heading_of(
        &mut self,
        is_function: bool,
        name: Name,
        parameters: Node<rule::Parameters>,
        result: Option<Node<rule::Type>>,
    ) -> Built<Heading> {
        let parameters = match self.rule(parameters) {
            rule::Parameters::List(_, list, _) => self.each(list, Self::parameters)?,
            rule::Parameters::EmptyList(_, _) | rule::Parameters::Empty => Vec::new(),
        };
        let result = result.map(|result| self.ty(result)).transpose()?;
        Ok(Heading { is_function, name, parameters, result })
    }

    fn procedural(
        &mut self,
        span: Span,
        parameters: Node<rule::Parameters>,
        result: Option<Node<rule::Type>>,
    ) -> Built<TypeKind> {
        let name = Name { text: String::new(), span };
        let heading = self.nested(span, |builder| builder.heading_of(result.is_some(), name, parameters, result))?;
        Ok(TypeKind::Procedural(Box::new(heading)))
    }

    fn parameters(&mut self, node: Node<Parameter>) -> Built<Parameters> {
        let (passing, names, ty) = match self.rule(node) {
            Parameter::Value(names, _, ty) => (Passing::Value, names, ty),
            Parameter::Var(_, names, _, ty) => (Passing::Var, names, ty),
            Parameter::Const(_, names, _, ty) => (Passing::Const, names, ty),
            Parameter::Routine(heading) => {
                return self.nested(node.span, |it| it.heading(heading)).map(Parameters::Routine);
            }
        };
        Ok(Parameters::Data(passing, self.names(names), self.ty(ty)?))
    }

    fn ty(&mut self, node: Node<rule::Type>) -> Built<Type> {
        if self.is_doubtful(node.span) {
            return Ok(Type { kind: TypeKind::Error, span: node.span });
        }
        let kind = match self.rule(node) {
            rule::Type::Identifier(name) => TypeKind::Named(self.name(name)),
            rule::Type::Sized(name, _, size, _) => TypeKind::Sized(self.name(name), self.operand(size)?),
            rule::Type::Enumeration(_, names, _) => TypeKind::Enumeration(self.names(names)),
            rule::Type::Subrange(low, _, high) => TypeKind::Subrange(self.operand(low)?, self.operand(high)?),
            rule::Type::Pointer(_, name) => TypeKind::Pointer(self.name(name)),
            rule::Type::Qualified(unit, _, name) => TypeKind::Qualified(self.name(unit), self.name(name)),
            rule::Type::Procedure(_, parameters) => self.procedural(node.span, parameters, None)?,
            rule::Type::Function(_, parameters, _, result) => self.procedural(node.span, parameters, Some(result))?,
            rule::Type::Structure(structure) | rule::Type::Packed(_, structure) => {
                self.nested(node.span, |builder| builder.structure(structure))?
            }
        };
        Ok(Type { kind, span: node.span })
    }

    fn structure(&mut self, node: Node<Structure>) -> Built<TypeKind> {
        Ok(match self.rule(node) {
            Structure::ArrayOf(_, _, indices, _, _, element) => {
                TypeKind::Array(self.each(indices, Self::ty)?, Box::new(self.ty(element)?))
            }
            Structure::RecordEnd(_, fields, _) => TypeKind::Record(self.fields(fields)?),
            Structure::FileOf(_, _, component) => TypeKind::File(Box::new(self.ty(component)?)),
            Structure::Open(_, _, element) => TypeKind::Open(Box::new(self.ty(element)?)),
            Structure::Conformant(_, _, schemas, _, _, element) => {
                let subscripts = self.each(schemas, |builder, schema| {
                    let rule::Schema(bounds, _, ty) = builder.rule(schema);
                    Ok((builder.ty(bounds)?, builder.name(ty)))
                })?;
                TypeKind::Conformant(subscripts, Box::new(self.ty(element)?))
            }
            Structure::SetOf(_, _, element) => TypeKind::Set(Box::new(self.ty(element)?)),
        })
    }

    fn fields(&mut self, mut node: Node<rule::Fields>) -> Built<Fields> {
        let mut fields = Fields::default();
        loop {
            match self.rule(node) {
                rule::Fields::Semicolon(field, _, rest) => {
                    fields.fixed.push(self.field(field)?);
                    node = rest;
                    continue;
                }
                rule::Fields::Field(field) => fields.fixed.push(self.field(field)?),
                rule::Fields::CaseOf(_, tag, _, variants) => {
                    fields.variants = Some(Box::new(self.nested(node.span, |it| it.variants(tag, variants))?));
                }
                rule::Fields::Empty => {}
            }
            return Ok(fields);
        }
    }

    fn field(&mut self, node: Node<Field>) -> Built<(Vec<Name>, Type)> {
        let Field(names, _, ty) = self.rule(node);
        Ok((self.names(names), self.ty(ty)?))
    }

    fn variants(&mut self, tag: Node<Tag>, variants: Node<rule::Variants>) -> Built<Variants> {
        let (tag, ty) = match self.rule(tag) {
            Tag::Type(ty) => (None, self.ty(ty)?),
            Tag::Named(name, _, ty) => (Some(self.name(name)), self.ty(ty)?),
        };
        let (rule::Variants::VariantList(list) | rule::Variants::Semicolon(list, _)) = self.rule(variants);
        let arms = self.each(list, |builder, variant| {
            let Variant(ranges, _, _, fields, _) = builder.rule(variant);
            Ok((builder.ranges(ranges)?, builder.fields(fields)?))
        })?;
        Ok(Variants { tag, ty, arms })
    }
}
