//! The general path: tokens in text as people paste and save it.

use std::{ops::Range, sync::LazyLock};

use super::scan::Extent;

/// Stands for a whole number of 10^19 or more.
pub(super) const HUGE: u64 = u64::MAX - 2;
/// Stands for a lone `-`.
pub(crate) const DASH: u64 = u64::MAX - 1;
/// Stands for any other token that is not a whole number.
pub(super) const WORD: u64 = u64::MAX;

/// By byte, whether it is a whole character and no separator.
static PLAIN: LazyLock<[bool; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| byte < 128 && !is_separator(byte as u8 as char)));

/// A run of characters between separators.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) bytes: Range<usize>,
    /// The extent of the text before it.
    pub(super) before: Extent,
}

/// The characters of the words that a format has asked for, where they could spell a code fence.
pub(super) type Alphabet = [char];

impl Token {
    /// Whether it is like the `000` of `1,000`. No list has such an item, so the comma is meant to
    /// separate thousands, and reading two numbers would be a silent misread.
    pub(super) fn is_digit_group(&self, text: &[u8]) -> bool {
        let (before, token) = (&text[..self.bytes.start], &text[self.bytes.clone()]);
        matches!(token, [b'0', b'0'..=b'9', b'0'..=b'9'])
            && (before.strip_suffix(b",").or_else(|| before.strip_suffix("，".as_bytes())))
                .is_some_and(|before| before.last().is_some_and(u8::is_ascii_digit))
    }
}

/// Replaces `values` with one value for each token of `text`.
pub(super) fn scan(text: &[u8], alphabet: &Alphabet, values: &mut Vec<u64>) -> Extent {
    values.clear();
    each(text, alphabet, |token| {
        values.push(if token.is_digit_group(text) { WORD } else { value(&text[token.bytes]) })
    })
}

/// Calls `visit` on each token, and returns the extent of the whole text. A code fence is no
/// token, unless it is a word of `alphabet`.
pub(super) fn each(text: &[u8], alphabet: &Alphabet, mut visit: impl FnMut(Token)) -> Extent {
    let mut extent = Extent::default();
    let mut open: Option<Token> = None;
    let is_word =
        |token: &[u8]| String::from_utf8_lossy(token).chars().all(|it| alphabet.contains(&it));
    let is_kept = |token: &[u8]| !is_fence(token) || is_word(token);
    let mut close = |open: Option<Token>| {
        if let Some(token) = open.filter(|token| is_kept(&text[token.bytes.clone()])) {
            visit(token);
        }
    };
    let (mut at, is_plain) = (0, &*PLAIN);
    while let Some((character, width)) = first_character(&text[at..]) {
        if is_separator(character) {
            close(open.take());
        } else {
            open.get_or_insert(Token { bytes: at..at, before: extent }).bytes.end = at + width;
        }
        at += width;
        extent.tail += 1;
        if let Some(token) = &mut open {
            let plain = text[at..].iter().take_while(|&&byte| is_plain[usize::from(byte)]).count();
            (at, token.bytes.end) = (at + plain, at + plain);
            extent.tail += plain as u64;
        }
        if character == '\n' || character == '\r' && text.get(at) != Some(&b'\n') {
            extent = Extent { line_ends: extent.line_ends + 1, tail: 0 };
        }
    }
    close(open);
    extent
}

/// The longest start of `text` that splits no token, no CRLF and no `1,000`, whatever follows.
pub(super) fn safe_cut(text: &[u8]) -> usize {
    let cut_after = |at: usize| match first_character(&text[at..])? {
        ('\r', _) if at + 1 == text.len() => Some(at),
        (',' | '，', width) if may_be_digit_group(&text[at + width..]) => None,
        (character, width) => is_separator(character).then_some(at + width),
    };
    (0..text.len()).rev().find_map(cut_after).unwrap_or(0)
}

fn may_be_digit_group(rest: &[u8]) -> bool {
    rest.first().is_none_or(|&first| first == b'0') && rest.iter().take(3).all(u8::is_ascii_digit)
}

/// Whether a line that starts with `token` is a title, such as `Sample Input 1` or `输入 #1`.
pub(super) fn starts_title(token: &[u8]) -> bool {
    // Markdown emphasis, and the brackets of Chinese statements.
    let decoration = |character| matches!(character, '*' | '_' | '【' | '《' | '「');
    match first_character(token) {
        // Not UTF-8: these bytes start letters in GBK and Latin-1.
        Some((char::REPLACEMENT_CHARACTER, 1)) => token[0] >= 0xb0,
        Some((character, width)) if decoration(character) => {
            let rest = String::from_utf8_lossy(&token[width..]);
            rest.trim_start_matches(decoration).starts_with(char::is_alphabetic)
        }
        Some((character, _)) => character == '#' || character.is_alphabetic(),
        None => false,
    }
}

/// `token` with full-width digits and typographic minus signs as in ASCII.
pub(crate) fn narrowed(token: &[u8]) -> String {
    match str::from_utf8(token) {
        Ok(plain) if plain.is_ascii() => plain.to_owned(),
        _ => String::from_utf8_lossy(token).chars().map(narrow).collect(),
    }
}

fn narrow(character: char) -> char {
    match character {
        '０'..='９' => char::from(b'0' + (character as u32 - '０' as u32) as u8),
        '−' | '－' | '–' => '-',
        other => other,
    }
}

fn value(mut token: &[u8]) -> u64 {
    let mut value = 0_u64;
    let length = token.len();
    while let Some((character, width)) = first_character(token) {
        match narrow(character) {
            '-' if width == length => return DASH,
            digit @ '0'..='9' => {
                value = value.saturating_mul(10).saturating_add(u64::from(digit as u8 - b'0'));
            }
            _ => return WORD,
        }
        token = &token[width..];
    }
    if value < 10_u64.pow(19) { value } else { HUGE }
}

/// Whether `character` comes between tokens.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '[' | ']' | '，' | '；' | '、' | '［' | '］')
        // Ctrl-Z, a zero-width space, and the byte-order mark of a second file joined on.
        || matches!(character, '\x1a' | '\u{200b}' | '\u{feff}')
}

/// A code fence with its language, if it names one.
fn is_fence(token: &[u8]) -> bool {
    let Some(&mark @ (b'`' | b'~')) = token.first() else { return false };
    let marks = token.iter().take_while(|&&byte| byte == mark).count();
    marks >= 3 && token.get(marks).is_none_or(u8::is_ascii_alphabetic)
}

/// The first character and its width; a byte that is not UTF-8 is one replacement character.
fn first_character(text: &[u8]) -> Option<(char, usize)> {
    let &first = text.first()?;
    if first.is_ascii() {
        return Some((char::from(first), 1));
    }
    let character = text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next();
    Some(character.map_or((char::REPLACEMENT_CHARACTER, 1), |found| (found, found.len_utf8())))
}
