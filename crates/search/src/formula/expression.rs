//! A formula as a tree, and what each operator and function means.

use super::number::{Number, Worked};
use std::ops::{Range, RangeInclusive};

pub(super) type Arithmetic = fn(Number, Number) -> Worked;
pub(super) type Comparison = fn(&f64, &f64) -> bool;

pub(super) const SUMS: &[(&str, Arithmetic)] =
    &[("+", |a, b| a.joined(b, a.value + b.value)), ("-", |a, b| a.joined(b, a.value - b.value))];
pub(super) const PRODUCTS: &[(&str, Arithmetic)] = &[
    ("*", |a, b| a.joined(b, a.value * b.value)),
    ("/", |a, b| Number::real(a.value / b.value)),
    ("//", Number::floor_divide),
    ("%", Number::modulo),
];
pub(super) const POWERS: &[(&str, Arithmetic)] = &[("^", Number::power), ("**", Number::power)];
pub(super) const COMPARISONS: &[(&str, Comparison)] =
    &[("<", f64::lt), ("<=", f64::le), (">", f64::gt), (">=", f64::ge), ("==", f64::eq), ("!=", f64::ne)];

#[derive(Debug)]
pub(super) struct Function {
    pub(super) name: &'static str,
    /// How many arguments it takes.
    pub(super) arguments: RangeInclusive<usize>,
    apply: fn(&[Number]) -> Worked,
}

pub(super) static FUNCTIONS: [Function; 10] = [
    Function { name: "min", arguments: 2..=usize::MAX, apply: |all| first_best(all, f64::lt) },
    Function { name: "max", arguments: 2..=usize::MAX, apply: |all| first_best(all, f64::gt) },
    Function { name: "abs", arguments: 1..=1, apply: |x| x[0].with_value(x[0].value.abs()) },
    Function { name: "floor", arguments: 1..=1, apply: |x| Number::integer(x[0].value.floor()) },
    Function { name: "ceil", arguments: 1..=1, apply: |x| Number::integer(x[0].value.ceil()) },
    Function { name: "round", arguments: 1..=1, apply: |x| Number::integer(x[0].value.round_ties_even()) },
    Function { name: "sqrt", arguments: 1..=1, apply: |x| Number::real(x[0].value.sqrt()) },
    Function { name: "log", arguments: 1..=2, apply: |x| x[0].log(x.get(1).copied()) },
    Function { name: "log2", arguments: 1..=1, apply: |x| Number::real(x[0].value.log2()) },
    Function { name: "log10", arguments: 1..=1, apply: |x| Number::real(x[0].value.log10()) },
];

fn first_best(all: &[Number], is_better: Comparison) -> Worked {
    Ok(all.iter().fold(all[0], |best, &next| if is_better(&next.value, &best.value) { next } else { best }))
}

#[derive(Debug)]
pub(super) enum Expression {
    Number(Number),
    /// A measure, by the place of its name in the formula.
    Measure(Range<usize>),
    Negative(Box<Expression>),
    Not(Box<Expression>),
    /// Operators that are applied from left to right, as in `a - b + c`.
    Arithmetic(Box<Expression>, Vec<(Arithmetic, Expression)>),
    /// `a < b < c` means that `a < b` and `b < c`.
    Comparisons(Box<Expression>, Vec<(Comparison, Expression)>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    /// The test, and the values if it holds and if it does not.
    Conditional(Box<[Expression; 3]>),
    Call(&'static Function, Vec<Expression>),
}

impl Expression {
    /// A part whose value does not matter is not worked out, so `a / b if b else 0` always has a value.
    pub(super) fn evaluate(&self, measure: &mut dyn FnMut(Range<usize>) -> Worked) -> Worked {
        match self {
            Expression::Number(number) => Ok(*number),
            Expression::Measure(name) => measure(name.clone()),
            Expression::Negative(operand) => {
                let number = operand.evaluate(measure)?;
                number.with_value(-number.value)
            }
            Expression::Not(operand) => Ok(Number::of_truth(!operand.evaluate(measure)?.is_true())),
            Expression::Arithmetic(first, rest) => {
                let mut result = first.evaluate(measure)?;
                for (operator, operand) in rest {
                    result = operator(result, operand.evaluate(measure)?)?;
                }
                Ok(result)
            }
            Expression::Comparisons(first, rest) => {
                let mut left = first.evaluate(measure)?;
                for (holds, operand) in rest {
                    let right = operand.evaluate(measure)?;
                    if !holds(&left.value, &right.value) {
                        return Ok(Number::of_truth(false));
                    }
                    left = right;
                }
                Ok(Number::of_truth(true))
            }
            Expression::And(both) => {
                let left = both[0].evaluate(measure)?;
                if left.is_true() { both[1].evaluate(measure) } else { Ok(left) }
            }
            Expression::Or(both) => {
                let left = both[0].evaluate(measure)?;
                if left.is_true() { Ok(left) } else { both[1].evaluate(measure) }
            }
            Expression::Conditional(parts) => {
                let [test, then, otherwise] = &**parts;
                let chosen = if test.evaluate(measure)?.is_true() { then } else { otherwise };
                chosen.evaluate(measure)
            }
            Expression::Call(function, arguments) => {
                let values: Result<Vec<Number>, _> = arguments.iter().map(|each| each.evaluate(measure)).collect();
                (function.apply)(&values?)
            }
        }
    }
}
