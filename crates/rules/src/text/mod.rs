//! Reading boards from text as people paste it.
//!
//! `lex` splits the text into phrases, once for all games. For one game's `format`, `layout` joins them into rows and
//! runs of rows, and `cut` makes boards of one run. `survey` does so for every run, with `damage` to tell a row that has
//! been torn from its board from the text around it.

mod complaint;
mod cut;
mod damage;
mod format;
mod found;
mod layout;
mod lex;
mod number;
mod phrase;
mod slice;
mod survey;

pub(crate) use complaint::usual_width;
pub use format::Format;
pub use found::{Doubt, Found, Likeness, NamedFile, ReadError, Skipped};
pub use layout::Outline;
pub use number::Number;
pub(crate) use slice::Slice;

use layout::Layout;
use phrase::Lexed;
use std::cell::OnceCell;

/// Text that may hold boards. It is split into tokens once, however many games look at it.
///
/// A game whose board is a grid of whole numbers reads it with [`boards`](Text::boards):
///
/// ```
/// use sharklab_rules::{Format, Number, ReadError, Text};
///
/// let text = Text::new("start = np.array([[1, 2], [3, 0]])  # two moves");
/// let format = Format::new(1).only_squares("a sliding puzzle is square");
/// let found = text.boards(format, |rows| {
///     let tile = |number: &Number| {
///         number.value().ok_or_else(|| ReadError::new(number.span(), "this is no tile", "write its number"))
///     };
///     rows.concat().iter().map(tile).collect::<Result<Vec<u32>, ReadError>>()
/// })?;
/// assert_eq!(found.boards, [[1, 2, 3, 0]]);
/// # Ok::<(), ReadError>(())
/// ```
pub struct Text<'a> {
    raw: &'a str,
    lexed: OnceCell<Lexed>,
    open: &'a dyn Fn(&str) -> Result<NamedFile, String>,
}

impl<'a> Text<'a> {
    /// Wraps `text`.
    pub fn new(text: &'a str) -> Self {
        Text::among_files(text, &|path| Err(format!("there is no {path} here")))
    }

    /// Wraps a text that may name other files. `open` reads the one at a path, or says why it cannot.
    pub fn among_files(text: &'a str, open: &'a dyn Fn(&str) -> Result<NamedFile, String>) -> Self {
        Text { raw: text, lexed: OnceCell::new(), open }
    }

    /// Reads a file that the text names, by its path from the text's own folder.
    pub fn open(&self, path: &str) -> Result<NamedFile, String> {
        (self.open)(path)
    }

    /// The text as it was given.
    pub fn as_str(&self) -> &'a str {
        self.raw
    }

    /// Finds every board. `check` makes a board of at least two rows of equal length, or says why they are none.
    ///
    /// **Numbers** are written in ASCII or full-width digits, may end in `.0` or `.0e+00`, and may each stand in quotes. An arrow
    /// is a [`Number`] too. Any white space, `,`, `;` or `|` stands between them, and the leader of a comment or a
    /// quotation (`#`, `//`, `/*`, `*`, `>`, `%`, `--`) may start their line.
    ///
    /// **Rows** end with their line, with their list or string, or at the escape `\n`. A square may also be written on
    /// one line, or with one number to a line.
    ///
    /// **Words** are surroundings if punctuation sets them apart from the numbers: a line break, a bracket, a quote,
    /// a `:` or `=` after a name, or a comment leader. Surroundings are [skipped](Found::skipped), and so are a few
    /// stray numbers among them. A word that nothing sets apart from a row is damage, and gets an error.
    ///
    /// **A lone number** above a board is its side and must be right, unless it counts the boards or is the answer of
    /// the board before.
    ///
    /// **Several boards** are parted by surroundings or size lines. Rows that make no single board are cut at their
    /// blank lines, or into squares, if `check` accepts every part. If the two cuts differ, the text is refused.
    pub fn boards<B>(
        &self,
        format: Format,
        check: impl Fn(&[&[Number]]) -> Result<B, ReadError>,
    ) -> Result<Found<B>, ReadError> {
        survey::boards(&Layout::new(self.lexed(), format), &check)
    }

    /// The largest run of rows, be it a board or not, by which a game can judge its [`Likeness`] to a damaged text.
    pub fn outline(&self, format: Format) -> Option<Outline<'_>> {
        Layout::new(self.lexed(), format).outline()
    }

    fn lexed(&self) -> &Lexed {
        self.lexed.get_or_init(|| lex::lex(self.raw))
    }
}
