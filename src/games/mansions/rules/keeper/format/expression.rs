//! The assignments of `operations`, and the conditions of `vartests` and `conditions`.
//!
//! A parse error is the malformed token.

/// The source of the values that an expression reads.
pub trait Scope {
    /// Returns the variable `name`, which is 0 until it is assigned.
    fn get_variable(&self, name: &str) -> f32;

    /// Returns a uniformly random integer in `0..bound`. `bound` is at least 1.
    fn draw_below(&mut self, bound: u32) -> u32;
}

#[derive(Clone, Debug, PartialEq)]
enum Operand {
    Literal(f32),
    /// An integer from 1 to this bound.
    Random(u32),
    Variable(String),
}

/// A triple `variable,operator,operand`: an assignment or a comparison.
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub variable: String,
    operator: String,
    operand: Operand,
}

fn resolve_legacy_name(name: &str) -> String {
    if name == "#fire" { "$fire" } else { name }.to_owned()
}

impl Operation {
    /// Parses one triple. Further fields are ignored.
    pub fn parse(token: &str) -> Result<Self, &str> {
        let mut fields = token.split(',');
        let (Some(variable), Some(operator), Some(operand)) = (fields.next(), fields.next(), fields.next())
        else {
            return Err(token);
        };
        let is_literal = operand.chars().next().is_none_or(|first| matches!(first, '0'..='9' | '-' | '.'));
        let operand = match operand.strip_prefix("#rand") {
            Some(bound) => Operand::Random(bound.parse().unwrap_or(1).max(1)),
            None if is_literal => Operand::Literal(operand.parse().unwrap_or(0.0)),
            None => Operand::Variable(resolve_legacy_name(operand)),
        };
        Ok(Self { variable: resolve_legacy_name(variable), operator: operator.to_owned(), operand })
    }

    /// Parses a space-separated list of triples.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, &str> {
        text.split_whitespace().map(Self::parse).collect()
    }

    fn evaluate_sides(&self, scope: &mut dyn Scope) -> (f32, f32) {
        let right = match &self.operand {
            Operand::Literal(value) => *value,
            Operand::Random(bound) => (scope.draw_below(*bound) + 1) as f32,
            Operand::Variable(name) => scope.get_variable(name),
        };
        (scope.get_variable(&self.variable), right)
    }

    /// Returns the value to assign, or `None` for a read-only variable or an unknown operator.
    pub fn compute_assignment(&self, scope: &mut dyn Scope) -> Option<f32> {
        let (left, right) = self.evaluate_sides(scope);
        Some(match self.operator.as_str() {
            _ if self.variable.starts_with('#') => return None,
            "=" => right,
            "+" => left + right,
            "-" => left - right,
            "*" => left * right,
            "/" => left / right,
            "%" => left % right,
            _ => return None,
        })
    }

    fn evaluate_comparison(&self, scope: &mut dyn Scope) -> bool {
        let (left, right) = self.evaluate_sides(scope);
        match self.operator.as_str() {
            "==" => left == right,
            "!=" => left != right,
            "<" => left < right,
            "<=" => left <= right,
            ">" => left > right,
            ">=" => left >= right,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Comparison(Operation),
    Connective { is_or: bool },
    OpenGroup,
    CloseGroup,
}

/// Comparisons that are folded from left to right, without precedence. The empty condition is true.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(Vec<Term>);

impl Condition {
    /// Parses the syntax of `vartests`. A token of an unknown type is ignored.
    pub fn parse(text: &str) -> Result<Self, &str> {
        let parse_term = |token| {
            Some(Ok(match str::split_once(token, ':')? {
                ("VarOperation", operation) => {
                    return Some(Operation::parse(operation).map(Term::Comparison));
                }
                ("VarTestsLogicalOperator", connective) => Term::Connective { is_or: connective == "OR" },
                ("VarTestsParenthesis", "(") => Term::OpenGroup,
                ("VarTestsParenthesis", ")") => Term::CloseGroup,
                _ => return None,
            }))
        };
        text.split_whitespace().filter_map(parse_term).collect::<Result<_, _>>().map(Self)
    }

    /// Parses the legacy syntax of `conditions`: comparisons that must all hold.
    pub fn parse_conjunction(text: &str) -> Result<Self, &str> {
        Ok(Self(Operation::parse_list(text)?.into_iter().map(Term::Comparison).collect()))
    }

    /// Returns the number of tokens.
    pub fn count_terms(&self) -> usize {
        self.0.len()
    }

    /// Evaluates the condition. An unmatched `)` ends it, and an unmatched `(` closes at its end.
    pub fn evaluate(&self, scope: &mut dyn Scope) -> bool {
        let combine_values =
            |left: bool, is_or: bool, right: bool| if is_or { left || right } else { left && right };
        let (mut result, mut is_or, mut outer_groups) = (true, false, Vec::new());
        for term in &self.0 {
            match term {
                Term::Comparison(operation) => {
                    result = combine_values(result, is_or, operation.evaluate_comparison(scope));
                }
                Term::Connective { is_or: next_is_or } => is_or = *next_is_or,
                Term::OpenGroup => {
                    outer_groups.push((result, is_or));
                    (result, is_or) = (true, false);
                }
                Term::CloseGroup => {
                    let Some((outer_result, outer_is_or)) = outer_groups.pop() else { break };
                    (result, is_or) = (combine_values(outer_result, outer_is_or, result), outer_is_or);
                }
            }
        }
        outer_groups.into_iter().rfold(result, |inner, (outer, is_or)| combine_values(outer, is_or, inner))
    }
}
