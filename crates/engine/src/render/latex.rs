//! Tables for LaTeX with booktabs. Captions and cells are users' text, and are escaped here.

use super::text::printable;

/// A float cannot break across pages, so a table of more lines goes on in another.
const MOST_LINES: usize = 36;
/// About how many characters fit on the line of an article, and the least that a column which wraps gets of them.
const LINE_WIDTH: usize = 80;
const NARROWEST_WRAPPED: usize = 14;
/// Gives a character under XeLaTeX and LuaLaTeX, and its code under pdfLaTeX, which would stop at it.
const UNICODE_MACRO: &str = r"\providecommand{\unicodeor}[2]{\ifdefined\Umathcode#1\else#2\fi}";
/// Scales down a table that is wider than the text, if the document has loaded graphicx.
const FIT_MACRO: &str = r"\providecommand{\fittoline}[1]{\sbox0{#1}%
  \ifdim\wd0>\linewidth\ifdefined\resizebox\sbox0{\resizebox{\linewidth}{!}{#1}}\fi\fi\usebox0}";

/// Floats as a file to `\input`.
pub(crate) fn fragment(floats: &[String]) -> String {
    if floats.is_empty() {
        return String::new();
    }
    let body = floats.join("\n");
    let definition = if body.contains(r"\unicodeor") { format!("{UNICODE_MACRO}\n") } else { String::new() };
    format!("% This needs \\usepackage{{booktabs}}.\n{FIT_MACRO}\n{definition}\n{body}")
}

/// A heading that starts with `>` marks a column of numbers, and one with `~` a column that wraps.
pub(crate) fn table(caption: &str, headings: &[&str], rows: &[Vec<String>]) -> String {
    let is_wrapped = |column: usize| headings[column].starts_with('~');
    let widest = |column: usize| rows.iter().map(|cells| cells[column].chars().count()).max().unwrap_or(0) + 2;
    let (wrapped, fixed): (Vec<usize>, Vec<usize>) = (0..headings.len()).partition(|&column| is_wrapped(column));
    let room = LINE_WIDTH.saturating_sub(fixed.into_iter().map(widest).sum());
    let wrapped_width = (room / wrapped.len().max(1)).saturating_sub(2).max(NARROWEST_WRAPPED);
    let alignment = |heading: &&str| match heading.chars().next() {
        Some('>') => "r".into(),
        Some('~') => format!(r"p{{{:.2}\linewidth}}", wrapped_width as f64 / LINE_WIDTH as f64),
        _ => "l".to_string(),
    };
    let alignments: String = headings.iter().map(alignment).collect();
    let height = |cells: &Vec<String>| {
        let wrapped = cells.iter().zip(headings).filter(|(_, heading)| heading.starts_with('~'));
        wrapped.map(|(cell, _)| cell.chars().count().div_ceil(wrapped_width)).fold(1, usize::max)
    };
    let mut filled = rows.first().map_or(0, height);
    let parts = rows.chunk_by(|_, next| {
        let fits = filled + height(next) <= MOST_LINES;
        filled = if fits { filled + height(next) } else { height(next) };
        fits
    });
    let headings: Vec<String> = headings.iter().map(|heading| heading.trim_start_matches(['>', '~']).into()).collect();
    let mut floats = Vec::new();
    for (part, rows) in parts.enumerate() {
        let mut lines = vec![
            r"\begin{table}[htbp]".into(),
            r"\centering\footnotesize\setlength{\tabcolsep}{4pt}".into(),
            format!(r"\caption{{{}{}}}", if part == 0 { "" } else { "Continued. " }, escape(caption)),
            r"\smallskip".into(),
            format!(r"\fittoline{{\begin{{tabular}}{{@{{}}{alignments}@{{}}}}"),
            r"\toprule".into(),
            row(&headings),
            r"\midrule".into(),
        ];
        lines.extend(rows.iter().map(|cells| row(cells)));
        lines.extend([r"\bottomrule", r"\end{tabular}}", r"\end{table}"].map(String::from));
        floats.push(lines.join("\n") + "\n");
    }
    floats.join("\n")
}

fn row(cells: &[String]) -> String {
    let cells: Vec<String> = cells.iter().map(|cell| escape(cell)).collect();
    cells.join(" & ") + r" \\"
}

/// Text that LaTeX shows as it is, with no package.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => escaped.extend(['\\', c]),
            '\\' => escaped += r"\textbackslash{}",
            '^' => escaped += r"\textasciicircum{}",
            '~' => escaped += r"\textasciitilde{}",
            '<' => escaped += r"\textless{}",
            '>' => escaped += r"\textgreater{}",
            '|' => escaped += r"\textbar{}",
            '`' => escaped += r"\textasciigrave{}",
            // The usual text font has only curly quotes.
            '"' => escaped += r"\texttt{\char34}",
            '×' => escaped += r"$\times$",
            '←' => escaped += r"$\leftarrow$",
            '±' => escaped += r"$\pm$",
            '≥' => escaped += r"$\geq$",
            'µ' => escaped += r"$\mu$",
            '–' => escaped += "--",
            // At the start of a row, the `\\` before would take these as its options.
            '[' | '*' if escaped.trim().is_empty() => escaped.extend(['{', c, '}']),
            // Two of these in a row would be joined into one sign.
            '-' | '\'' | ',' if escaped.ends_with(c) => escaped.extend(['{', '}', c]),
            _ if c.is_ascii() || is_in_every_font(c) => escaped.push(c),
            _ => escaped += &format!(r"\unicodeor{{{c}}}{{(U+{:04X})}}", u32::from(c)),
        }
    }
    escaped
}

/// Whether pdfLaTeX can set this character without a package.
fn is_in_every_font(c: char) -> bool {
    ('À'..='ÿ').contains(&c) && !"ÐðÞþ".contains(c) || "—‘’“”…".contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_becomes_a_command() {
        assert_eq!(escape(r"\input{x}_50% & $"), r"\textbackslash{}input\{x\}\_50\% \& \$");
        assert_eq!(escape("[a] --set\n\né"), "{[}a] -{}-set  é");
        assert_eq!(escape("상"), r"\unicodeor{상}{(U+C0C1)}");
    }
}
