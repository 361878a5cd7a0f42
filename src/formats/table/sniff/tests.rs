//! Each of the three questions by itself, on a few lines.

use super::*;
use crate::formats::table::lines::Lines;

/// The best split of some lines, and its rival if it is a close call.
fn split_of(text: &str, about_books: bool) -> (Split<'_>, Option<Split<'_>>) {
    let ranked = split::choose(Lines::Text { text, quoting: true }, about_books).unwrap();
    (ranked.best, ranked.rival)
}

/// The layout of a table that has commas between its cells.
fn sniff(text: &str) -> Sniffed {
    let rows: Vec<Row> = Lines::Text { text, quoting: true }.rows(Split::At(",")).collect();
    layout(&rows, Hints::default(), &ReadOptions::default()).unwrap()
}

#[test]
fn the_split_is_the_one_that_leaves_tidy_answers() {
    for (text, expected) in [
        ("apple\nice cream\nwell-known", Split::Whole),
        ("gato\tcat, tomcat\nperro\tdog, hound", Split::At("\t")),
        ("coche, carro - car\nperro - dog\nvaca - cow", Split::At(" - ")),
        ("gato;cat, tomcat\nperro;dog\nvaca;cow", Split::At(";")),
        ("umbrella 雨伞\ntrain station 火车站", Split::Script),
        ("gato (cat)\nperro (dog)", Split::Brackets),
        ("Emma by Jane Austen\nDracula by Bram Stoker", Split::By),
        ("gato\ncat\n\nperro\ndog\n\nvaca\ncow", Split::Paragraphs),
        ("die Wolke // cloud\nder Regen // rain", Split::At(" // ")),
        ("un, one\ndeux, two\ntrois three\nquatre - four\ncinq, five", Split::At(",")),
        ("gato⇒cat\nperro⇒dog", Split::At("⇒")),
        ("he/she\nand/or\napple", Split::Whole),
        ("http://a.example\nhttp://b.example", Split::Whole),
    ] {
        assert_eq!(split_of(text, false).0, expected, "{text}");
    }
}

#[test]
fn a_colon_in_a_book_list_starts_a_subtitle_unless_it_follows_an_author() {
    assert_eq!(split_of("Walden: Life in the Woods\nEmma: A Novel", true).0, Split::Whole);
    assert_eq!(
        split_of("Walden: Life in the Woods\nEmma: A Novel\nKim: A Tale", true).0,
        Split::Whole
    );
    assert_eq!(split_of("Jane Austen: Emma\nHenry Thoreau: Walden", true).0, Split::At(":"));
}

#[test]
fn a_split_that_parts_only_some_lines_is_a_close_call() {
    assert!(split_of("gato, cat\nperro, dog\nvaca, cow\ncerdo", false).1.is_some());
    assert_eq!(split_of("gato,cat\nperro,dog", false), (Split::At(","), None));
}

#[test]
fn a_header_is_sure_by_its_names_and_doubtful_by_its_shape() {
    let named = sniff("Week 3 words\nWord,Meaning\ngato,cat\nperro,dog");
    assert_eq!((named.layout.titles, named.layout.header.len()), (1, 2));
    assert!(named.doubts.is_empty());

    let shaped = sniff("Tier,Bicho\nkatze,gato\nhund,perro\nkuh,vaca");
    assert_eq!(shaped.layout.header.len(), 2);
    assert!(matches!(shaped.doubts[..], [Assumption::Header(_)]));

    assert!(sniff("inglés,English\ngato,cat\nperro,dog").layout.header.is_empty());
}

#[test]
fn the_sides_are_found_among_numbers_articles_and_readings() {
    for (text, expected) in [
        ("Meaning,Word\ncat,gato\ndog,perro", (1, Some(0))),
        ("1,gato,cat\n2,perro,dog\n3,vaca,cow", (1, Some(2))),
        ("der,Hund,dog\ndie,Katze,cat\ndas,Haus,house", (1, Some(2))),
        ("ねこ,猫,cat\nいぬ,犬,dog\nうし,牛,cow", (1, Some(2))),
    ] {
        let roles = sniff(text).layout.roles;
        assert_eq!((roles.answer, roles.clue), expected, "{text}");
    }
}

#[test]
fn books_need_people_for_authors() {
    let books = sniff("Jane Austen,Emma\nCharles Dickens,Bleak House").layout.roles;
    assert!(books.are_titles && (books.answer, books.author) == (1, Some(0)));
    assert!(!sniff("Paris,France\nLima,Peru").layout.roles.are_titles);
}
