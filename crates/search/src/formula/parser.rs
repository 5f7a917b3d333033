//! Reading a formula by Python's grammar. There is a method for each level, from the loosest to the tightest.

use super::expression::{Arithmetic, COMPARISONS, Expression, FUNCTIONS, POWERS, PRODUCTS, SUMS};
use super::words::{EXAMPLE, Word, words};
use crate::error::{SpecError, suggest};
use std::ops::Range;

const MOST_BYTES: usize = 1_000;
const DEEPEST: usize = 32;

type Parsed = Result<Expression, SpecError>;

/// Gives the formula's tree, and where in `text` it names measures.
pub(super) fn parse(text: &str) -> Result<(Expression, Vec<Range<usize>>), SpecError> {
    if text.len() > MOST_BYTES {
        return Err(SpecError::new("the formula is too long", format!("it may have {MOST_BYTES} characters")));
    }
    let mut parser = Parser { text, words: words(text)?, next: 0, depth: 0, measures: Vec::new() };
    let expression = parser.conditional()?;
    if parser.peek() != Word::End {
        return Err(parser.unexpected(EXAMPLE));
    }
    Ok((expression, parser.measures))
}

struct Parser<'a> {
    text: &'a str,
    words: Vec<(Word<'a>, Range<usize>)>,
    next: usize,
    depth: usize,
    measures: Vec<Range<usize>>,
}

impl<'a> Parser<'a> {
    fn conditional(&mut self) -> Parsed {
        let then = self.disjunction()?;
        if !self.take("if") {
            return Ok(then);
        }
        let test = self.disjunction()?;
        self.expect("else", "write a conditional as `a if test else b`")?;
        Ok(Expression::Conditional(Box::new([test, then, self.nested(Self::conditional)?])))
    }

    fn disjunction(&mut self) -> Parsed {
        let mut left = self.conjunction()?;
        while self.take("or") {
            left = Expression::Or(Box::new([left, self.conjunction()?]));
        }
        Ok(left)
    }

    fn conjunction(&mut self) -> Parsed {
        let mut left = self.negation()?;
        while self.take("and") {
            left = Expression::And(Box::new([left, self.negation()?]));
        }
        Ok(left)
    }

    fn negation(&mut self) -> Parsed {
        if self.take("not") { Ok(Expression::Not(Box::new(self.nested(Self::negation)?))) } else { self.comparison() }
    }

    fn comparison(&mut self) -> Parsed {
        let first = self.sum()?;
        let rest = self.operations(COMPARISONS, Self::sum)?;
        Ok(if rest.is_empty() { first } else { Expression::Comparisons(Box::new(first), rest) })
    }

    fn sum(&mut self) -> Parsed {
        Ok(arithmetic(self.product()?, self.operations(SUMS, Self::product)?))
    }

    fn product(&mut self) -> Parsed {
        Ok(arithmetic(self.signed()?, self.operations(PRODUCTS, Self::signed)?))
    }

    fn signed(&mut self) -> Parsed {
        if self.take("-") {
            Ok(Expression::Negative(Box::new(self.nested(Self::signed)?)))
        } else if self.take("+") {
            self.nested(Self::signed)
        } else {
            self.power()
        }
    }

    /// An exponent takes all the powers after it, so `2^3^2` is `2^(3^2)`.
    fn power(&mut self) -> Parsed {
        Ok(arithmetic(self.atom()?, self.operations(POWERS, |parser| parser.nested(Self::signed))?))
    }

    fn atom(&mut self) -> Parsed {
        let span = self.span();
        match self.peek() {
            Word::Number(number) => {
                self.next += 1;
                Ok(Expression::Number(number))
            }
            Word::Name(name) => {
                self.next += 1;
                if self.take("(") {
                    return self.call(name, span);
                }
                self.measures.push(span.clone());
                Ok(Expression::Measure(span))
            }
            _ => {
                self.expect("(", EXAMPLE)?;
                let inside = self.nested(Self::conditional)?;
                self.close()?;
                Ok(inside)
            }
        }
    }

    /// Reads on from the opening parenthesis of a function, whose name is at `span`.
    fn call(&mut self, name: &str, span: Range<usize>) -> Parsed {
        let Some(function) = FUNCTIONS.iter().find(|function| function.name == name) else {
            let help = suggest(name, &FUNCTIONS.each_ref().map(|function| function.name));
            return Err(SpecError::new(format!("there is no function `{name}`"), help).at(self.text, span));
        };
        let mut arguments = vec![self.nested(Self::conditional)?];
        while self.take(",") {
            arguments.push(self.nested(Self::conditional)?);
        }
        self.close()?;
        if !function.arguments.contains(&arguments.len()) {
            let help = "`min` and `max` take two or more, `log` may take a base last, and the others take one";
            let error = SpecError::new(format!("`{name}` has the wrong number of arguments"), help);
            return Err(error.at(self.text, span));
        }
        Ok(Expression::Call(function, arguments))
    }

    /// Reads any number of `operators`, each with the operand after it.
    fn operations<T: Copy>(
        &mut self,
        operators: &[(&str, T)],
        operand: fn(&mut Self) -> Parsed,
    ) -> Result<Vec<(T, Expression)>, SpecError> {
        let mut operations = Vec::new();
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            operations.push((operator, operand(self)?));
        }
        Ok(operations)
    }

    /// Every recursion goes through here, so that no formula overflows the stack.
    fn nested(&mut self, level: fn(&mut Self) -> Parsed) -> Parsed {
        if self.depth == DEEPEST {
            let error = SpecError::new("the formula is nested too deeply", format!("it may have {DEEPEST} levels"));
            return Err(error.at(self.text, self.span()));
        }
        self.depth += 1;
        let expression = level(self);
        self.depth -= 1;
        expression
    }

    fn peek(&self) -> Word<'a> {
        self.words[self.next].0
    }

    fn span(&self) -> Range<usize> {
        self.words[self.next].1.clone()
    }

    /// Passes over `sign` if it is next, and says whether it was.
    fn take(&mut self, sign: &str) -> bool {
        let is_next = self.peek() == Word::Sign(sign);
        self.next += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, sign: &str, help: &str) -> Result<(), SpecError> {
        if self.take(sign) { Ok(()) } else { Err(self.unexpected(help)) }
    }

    fn close(&mut self) -> Result<(), SpecError> {
        self.expect(")", if self.peek() == Word::End { "close each `(` with a `)`" } else { EXAMPLE })
    }

    fn unexpected(&self, help: &str) -> SpecError {
        let message = match self.peek() {
            Word::End => "the formula ends too soon".into(),
            _ => format!("the formula cannot have `{}` here", &self.text[self.span()]),
        };
        SpecError::new(message, help).at(self.text, self.span())
    }
}

fn arithmetic(first: Expression, rest: Vec<(Arithmetic, Expression)>) -> Expression {
    if rest.is_empty() { first } else { Expression::Arithmetic(Box::new(first), rest) }
}
