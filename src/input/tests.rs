use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::{ErrorKind, testing::seeded};

/// Reads "n, then n positive numbers".
fn read_list(text: &[u8], piece_size: usize) -> Result<Vec<u64>> {
    let mut input = Input::in_pieces("in".into(), Box::new(Cursor::new(text.to_vec())), piece_size);
    let count = input.header(Field::at_least("the count", 1), MAX_VALUE, |count| count)?;
    let list = input.list(count, Field::at_least("an item", 1))?;
    input.finish()?;
    Ok(list)
}

fn at_any_piece_size(text: &[u8]) -> Result<Vec<u64>> {
    let whole = read_list(text, PIECE_SIZE);
    for piece_size in [1, 2, 3, 5, 8, 13, 64] {
        assert_eq!(read_list(text, piece_size), whole, "in pieces of {piece_size}");
    }
    whole
}

#[test]
fn text_as_people_bring_it_reads_like_the_clean_file() {
    let utf16 = |encode: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}输入\r\n3\r\n10 2 ３\r\n".encode_utf16().flat_map(encode).collect()
    };
    let forms: [&[u8]; _] = [
        b"3\n10 2 3\n",
        b"3\r\n10 2 3\r",
        b"\n\n3\r10\r2\t\t3",
        b"\xef\xbb\xbf3\n10 2 3\n\x1a",
        b"3\n[10, 2; 3]\n",
        b"3\n0000000000000000000000010 02 3\n",
        b"Sample Input 1\n\n```text\n3\n10 2 3\n```\n",
        b"```\n# case 7\nInput: 2\n3 10 2 3\n```",
        b"**Sample 1**\n3 10 2 3",
        b"\xca\xe4\xc8\xeb #1\r\n3 10 2 3",
        "输入 #1\n３\n１０，２；３".as_bytes(),
        "【样例 1】\n3\u{a0}10\u{3000}2\u{2009}3".as_bytes(),
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(at_any_piece_size(form), Ok(vec![10, 2, 3]), "{}", form.escape_ascii());
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let cases: [(&[u8], _, _); _] = [
        (b"", (1, 1), "the input is empty; expected the count"),
        (b"Input\n", (2, 1), "has only title lines"),
        (b"3\r\n1 2", (2, 4), "too few numbers: expected 4 in all, found 3"),
        (b"1\r5 6 7", (2, 3), "too many numbers: expected 2 in all, found 4"),
        (b"2\n1 abc", (2, 3), "found the word `abc`"),
        (b"2\n\n 1.5 2", (3, 2), "found the fraction `1.5`"),
        (b"2 1 -4", (1, 5), "found the negative number `-4`"),
        (b"2 1 -", (1, 5), "found `-`"),
        (b"2 0 1", (1, 3), "expected an item (a whole number, 1 or more), found `0`"),
        (b"3 1 2...", (1, 5), "looks cut off"),
        (b"1 1\nOutput\n1", (2, 1), "expected the end of the input, found the word `Output`"),
        (b"1\0\n\x001\0", (1, 1), "UTF-16 with no byte-order mark"),
        (b"1 \x1b[2J", (1, 3), "found `\\u{1b}`"),
        ("２\u{3000}１\u{3000}x".as_bytes(), (1, 5), "the word `x`"),
        (b"1000000000000000000 1 2", (1, 24), "expected 1000000000000000001 in all, found 3"),
    ];
    for (text, (line, column), cause) in cases {
        let error = at_any_piece_size(text).unwrap_err();
        let place = error.place().unwrap();
        assert_eq!((place.line, place.column), (line, column), "{error}");
        assert!(error.message().contains(cause), "{error}");
        assert_eq!(error.kind(), ErrorKind::Invalid);
    }
}

#[test]
fn values_stop_at_the_limit_and_never_wrap() {
    assert_eq!(at_any_piece_size(b"1 1000000000000000000"), Ok(vec![MAX_VALUE]));
    for value in ["1000000000000000001", "18446744073709551617", &"9".repeat(99)] {
        let error = at_any_piece_size(format!("1 {value}").as_bytes()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    }
}

#[test]
fn a_long_input_keeps_its_order_and_places_across_threads() {
    let items: Vec<u64> = (1..=400_000).map(|item| item * item).collect();
    let lines: String = items.iter().map(|item| format!("{item}\r\n")).collect();
    assert_eq!(read_list(format!("400000\r\n{lines}").as_bytes(), 5000), Ok(items));
    let error = read_list(format!("400001\r\n{lines} ?").as_bytes(), 5000).unwrap_err();
    assert!(error.to_string().starts_with("in: line 400002, column 2: "), "{error}");
}

#[test]
fn words_and_negative_numbers_are_read_where_asked_for() {
    let mut input = Input::from_text("abc 007 -5 −9223372036854775808 12");
    assert_eq!(input.word("a word", &[]).unwrap(), "abc");
    assert_eq!(input.word("a word", &[]).unwrap(), "007");
    assert_eq!(input.signed("x", -5, 5), Ok(-5));
    assert_eq!(input.signed("x", i64::MIN, 0), Ok(i64::MIN));
    assert!(input.signed("x", -5, 5).unwrap_err().message().ends_with("-5 to 5), found `12`"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_bytes_read_alike_at_any_piece_size(
        text in prop::collection::vec(prop_oneof![
            any::<u8>().prop_map(|byte| vec![byte]),
            "[1-4][ \r\n]|[0-9 ,\r\n\u{a0}\u{3000}１a#`-]{1,6}".prop_map(String::into_bytes),
            "[1-4][ \r\n]".prop_map(String::into_bytes),
        ], 0..12),
    ) {
        if let Err(error) = at_any_piece_size(&text.concat()) {
            prop_assert!(error.place().is_some());
        }
    }
}

#[test]
fn a_comma_between_thousands_is_seen_wherever_a_piece_ends() {
    let error = at_any_piece_size(b"3\n5,60,7,080\n").unwrap_err();
    assert!(error.message().contains("`080` after a comma"), "{error}");
    assert_eq!(at_any_piece_size(b"4,01,0007, 002,100"), Ok(vec![1, 7, 2, 100]));
}
