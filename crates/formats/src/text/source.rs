//! Splits source code into tokens, well enough for any language with brackets and quotes.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Open(u8),
    Close(u8),
    /// A number, a name or a lone symbol.
    Atom(&'a str),
    /// What stands between quotes.
    Quoted(&'a str),
    /// Any other byte.
    Mark(u8),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the last token began and ended, and the line that it began on.
    pub start: usize,
    pub end: usize,
    pub line: u32,
    /// Line breaks inside the last token.
    breaks: u32,
    /// Whether the last token was one that a cell can follow.
    awaits_cell: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, from: usize, line: u32) -> Self {
        Self {
            text,
            start: from,
            end: from,
            line,
            breaks: 0,
            awaits_cell: from > 0,
        }
    }

    /// Moves past the next `closer`, or to the end, and returns what came before it.
    fn through(&mut self, from: usize, closer: &str) -> &'a str {
        let rest = &self.text[from..];
        let inside = rest.split_once(closer).map_or(rest, |(inside, _)| inside);
        self.end = (from + inside.len() + closer.len()).min(self.text.len());
        self.breaks += self.text[from..self.end].matches('\n').count() as u32;
        inside
    }

    /// A string on one line. An apostrophe with no partner is just a mark.
    fn quoted(&mut self, quote: u8) -> Token<'a> {
        let bytes = self.text.as_bytes();
        let mut at = self.end;
        while let Some(&byte) = bytes.get(at).filter(|&&byte| byte != b'\n') {
            if byte == quote {
                let inside = &self.text[self.end..at];
                self.end = at + 1;
                return Token::Quoted(inside);
            }
            at += if byte == b'\\' { 2 } else { 1 };
        }
        Token::Mark(quote)
    }
}

fn is_in_atom(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'+' | 0x80..)
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        loop {
            self.line += std::mem::take(&mut self.breaks);
            self.start = self.end;
            let (start, byte) = (self.start, *bytes.get(self.start)?);
            self.end += 1;
            let rest = &bytes[start..];
            let token = match byte {
                b',' => Token::Mark(byte),
                b'R' | b'r' if rest.starts_with(b"R\"(") => {
                    Token::Quoted(self.through(start + 3, ")\""))
                }
                _ if is_in_atom(byte) => {
                    self.end = start + rest.iter().take_while(|&&byte| is_in_atom(byte)).count();
                    Token::Atom(&self.text[start..self.end])
                }
                b' ' | b'\t' | b'\r' => continue,
                b':' if rest.starts_with(b"::") => {
                    self.end += 1;
                    continue;
                }
                b'\n' => {
                    self.breaks = 1;
                    self.awaits_cell = false;
                    continue;
                }
                b'[' | b'{' | b'(' => Token::Open(byte),
                b']' | b'}' | b')' => Token::Close(byte),
                // Java prints an array of characters without quotes.
                b'#' | b'*' | b'@' | b'%' | b'$'
                    if self.awaits_cell
                        && matches!(rest.get(1), None | Some(b',' | b']' | b'}')) =>
                {
                    Token::Atom(&self.text[start..self.end])
                }
                b'#' | b'/' if byte == b'#' || matches!(rest.get(1), Some(b'/' | b'*')) => {
                    self.through(start + 1, if rest.starts_with(b"/*") { "*/" } else { "\n" });
                    continue;
                }
                // Taken as the start of a string, each of a run of these would be read to the end of its line.
                b'\\' if matches!(rest.get(1), Some(b'"' | b'\'')) => {
                    self.end += 1;
                    Token::Mark(byte)
                }
                // A fence in Markdown.
                b'`' if rest.starts_with(b"```") => {
                    self.end += 2;
                    continue;
                }
                b'`' => Token::Quoted(self.through(start + 1, "`")),
                b'"' | b'\'' if rest.starts_with(&[byte; 3]) => {
                    Token::Quoted(self.through(start + 3, &self.text[start..start + 3]))
                }
                b'"' | b'\'' => self.quoted(byte),
                _ => Token::Mark(byte),
            };
            self.awaits_cell = matches!(token, Token::Open(_) | Token::Mark(b','));
            return Some(token);
        }
    }
}

/// The value of a size such as `7`, `N` or `COLS + 2`, looking names up in the program.
pub(super) fn evaluate(expression: &str, program: &str) -> Option<usize> {
    let term = |term: &str| term.parse().ok().or_else(|| constant(term, program));
    expression
        .split('+')
        .take(4)
        .try_fold(0_usize, |sum, part| sum.checked_add(term(part.trim())?))
}

/// The number after a name, as in `#define N 7`, `N = 7` or `"width": 7`.
fn constant(name: &str, program: &str) -> Option<usize> {
    if name.is_empty() {
        return None;
    }
    program.match_indices(name).find_map(|(at, _)| {
        let whole_word = !program[..at]
            .ends_with(|before: char| before.is_ascii_alphanumeric() || before == '_');
        let after = &program[at + name.len()..];
        let value = after.trim_start_matches([' ', '\t', '=', ':', '"']);
        let digits = value.bytes().take_while(u8::is_ascii_digit).count();
        value[..digits]
            .parse()
            .ok()
            .filter(|_| whole_word && value.len() < after.len())
    })
}
