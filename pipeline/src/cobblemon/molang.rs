//! Evaluates Molang at one moment of an animation, with every other query 0. It never fails: an unknown name or
//! function is 0, and reading stops at the first thing that makes no sense, keeping the value so far.

use std::collections::HashMap;

use pullsmith_rules::limits::NESTING;
use serde_json::Value;

/// The operators with their precedence. Of those that begin alike, the longest comes first.
const OPERATORS: [(&str, u8); 13] = [
    ("??", 1),
    ("||", 3),
    ("&&", 4),
    ("==", 5),
    ("!=", 5),
    ("<=", 6),
    (">=", 6),
    ("<", 6),
    (">", 6),
    ("+", 7),
    ("-", 7),
    ("*", 8),
    ("/", 8),
];
const CONDITIONAL: u8 = 2;

pub fn evaluate(text: &str, seconds: f32) -> f32 {
    let text = text.to_ascii_lowercase();
    let variables = HashMap::from([("anim_time", seconds.into())]);
    let value = Reader { rest: &text, depth: 0, variables }.statements() as f32;
    if value.is_finite() { value } else { 0.0 }
}

/// Evaluates a number or an expression. Returns `None` for any other value.
pub fn number(value: &Value, seconds: f32) -> Option<f32> {
    match value {
        Value::Number(number) => {
            number.as_f64().map(|number| number as f32).filter(|number| number.is_finite())
        }
        Value::String(text) => Some(evaluate(text, seconds)),
        _ => None,
    }
}

/// Evaluates a flag or a condition. Returns `None` for any other value.
pub fn truth(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| number(value, 0.0).map(|number| number != 0.0))
}

struct Reader<'a> {
    rest: &'a str,
    depth: usize,
    variables: HashMap<&'a str, f64>,
}

impl<'a> Reader<'a> {
    fn sees(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.starts_with(token)
    }

    fn eats(&mut self, token: &str) -> bool {
        let is_there = self.sees(token);
        self.rest = &self.rest[if is_there { token.len() } else { 0 }..];
        is_there
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn statements(&mut self) -> f64 {
        loop {
            let returns = self.eats("return");
            let value = self.expression(0);
            if returns || !self.eats(";") || self.rest.trim().is_empty() {
                return value;
            }
        }
    }

    /// Takes only operators that bind more tightly than `floor`.
    fn expression(&mut self, floor: u8) -> f64 {
        if self.depth > NESTING * 2 {
            self.rest = "";
            return f64::NAN;
        }
        self.depth += 1;
        let mut value = self.operand();
        loop {
            match OPERATORS.into_iter().find(|(operator, _)| self.sees(operator)) {
                Some((operator, binding)) if binding > floor => {
                    self.eats(operator);
                    value = apply(operator, value, self.expression(binding));
                }
                None if floor < CONDITIONAL && self.eats("?") => {
                    let then = self.expression(0);
                    let otherwise = if self.eats(":") { self.expression(CONDITIONAL - 1) } else { 0.0 };
                    value = if value != 0.0 { then } else { otherwise };
                }
                _ => break,
            }
        }
        self.depth -= 1;
        value
    }

    fn operand(&mut self) -> f64 {
        match ["-", "+", "!", "(", "'"].into_iter().find(|token| self.eats(token)) {
            Some("-") => -self.expression(u8::MAX),
            Some("+") => self.expression(u8::MAX),
            Some("!") => f64::from(self.expression(u8::MAX) == 0.0),
            Some("(") => (self.expression(0), self.eats(")")).0,
            // Text is only ever compared, so any number that stands for it will do.
            Some(_) => f64::from(crc32fast::hash(
                (self.take_while(|letter| letter != '\''), self.eats("'")).0.as_bytes(),
            )),
            None if self.rest.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.') => {
                self.literal()
            }
            None => self.name(),
        }
    }

    fn literal(&mut self) -> f64 {
        let digits =
            self.take_while(|letter| letter.is_ascii_digit() || letter == '.').parse().unwrap_or(0.0);
        let exponent = match ["e-", "e+", "e"].into_iter().find(|mark| self.eats(mark)) {
            Some(mark) => {
                let size: i32 = self.take_while(|letter| letter.is_ascii_digit()).parse().unwrap_or(0);
                if mark == "e-" { -size } else { size }
            }
            None => 0,
        };
        self.eats("f");
        digits * 10f64.powi(exponent)
    }

    fn name(&mut self) -> f64 {
        let name = self.take_while(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.'));
        // `v.foot` and `variable.foot` are the same variable.
        let variable = name.split_once('.').map_or(name, |(_, variable)| variable);
        if self.eats("(") {
            let mut arguments = vec![self.expression(0)];
            while self.eats(",") {
                arguments.push(self.expression(0));
            }
            self.eats(")");
            call(variable, std::array::from_fn(|index| arguments.get(index).copied().unwrap_or(0.0)))
        } else if !self.sees("==") && self.eats("=") {
            let value = self.expression(0);
            self.variables.insert(variable, value);
            value
        } else {
            match name {
                "true" => 1.0,
                "math.pi" => std::f64::consts::PI,
                _ => self.variables.get(variable).copied().unwrap_or(0.0),
            }
        }
    }
}

fn apply(operator: &str, left: f64, right: f64) -> f64 {
    match operator {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        "/" => left / right,
        "??" if left == 0.0 => right,
        "??" => left,
        "||" => f64::from(left != 0.0 || right != 0.0),
        "&&" => f64::from(left != 0.0 && right != 0.0),
        "==" => f64::from(left == right),
        "!=" => f64::from(left != right),
        "<=" => f64::from(left <= right),
        ">=" => f64::from(left >= right),
        "<" => f64::from(left < right),
        _ => f64::from(left > right),
    }
}

/// Calls a function. Angles are in degrees, and random functions always return their midpoint.
fn call(function: &str, [first, second, third]: [f64; 3]) -> f64 {
    match function {
        "sin" => first.to_radians().sin(),
        "cos" => first.to_radians().cos(),
        "asin" => first.asin().to_degrees(),
        "acos" => first.acos().to_degrees(),
        "atan" => first.atan().to_degrees(),
        "atan2" => first.atan2(second).to_degrees(),
        "abs" => first.abs(),
        "sqrt" => first.sqrt(),
        "pow" => first.powf(second),
        "exp" => first.exp(),
        "ln" => first.ln(),
        "mod" => first % second,
        "min" => first.min(second),
        "max" => first.max(second),
        "clamp" => first.max(second).min(third),
        "floor" => first.floor(),
        "ceil" => first.ceil(),
        "round" => first.round(),
        "trunc" => first.trunc(),
        "lerp" => first + (second - first) * third,
        "hermite_blend" => first * first * (3.0 - 2.0 * first),
        "random" | "random_integer" => first.midpoint(second),
        _ => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::evaluate;

    #[test]
    fn reads_what_animators_write() {
        for (text, value) in [
            ("1 + 2 * 3 - 8 / 4 / 2", 6.0),
            ("Math.Sin(Q.anim_time * 90 + 30) * 4", 2.0),
            ("math.cos((query.anim_time - 1) * 180)", -1.0),
            ("--12.5 + 2 *+11", 34.5),
            ("+.5 + 05 + 1e2 + 25e-2 + 1.0f", 106.75),
            ("NaN + sf + v.foot * speed + 3", 3.0),
            ("math.clamp(7, -1, 2) + math.abs(-1) + math.mod(7, 4)", 6.0),
            ("math.random(2, 6) + math.sqrt(9) + math.pow(2, 3)", 15.0),
            ("(1 + 2) * 2) + 100", 6.0),
            ("q.new_in_some_release('a, b', 2) + 1", 1.0),
            ("!q.is_ridden && 2 >= 2 ? 5 : 6", 5.0),
            ("q.is_flying ? 1 : q.is_wet ? 2 : 3", 3.0),
            ("q.riding_style == 'air'", 0.0),
            ("v.a = 2; variable.b = v.a * 3; return v.b + 1; 9", 7.0),
            ("v.unset ?? 4", 4.0),
            ("1 / 0", 0.0),
            ("math.sqrt(-1) + 4", 0.0),
            ("é", 0.0),
            ("", 0.0),
        ] {
            assert!((evaluate(text, 0.0) - value).abs() < 1e-5, "{text} gave {}", evaluate(text, 0.0));
        }
        assert_eq!(evaluate("query.anim_time * 4", 0.5), 2.0);
    }

    #[test]
    fn deep_nesting_is_a_failure_not_a_crash() {
        for opening in ["(", "-", "f(", "1?", "a="] {
            assert_eq!(evaluate(&(opening.repeat(100_000) + "1"), 0.0), 0.0, "{opening}");
        }
    }
}
