//! What is right, what is forgiven and what never is, language by language.

use super::*;
use crate::engine::letters::WrongMark;

/// What `typed` comes to as the answer to the first card: `right`, `wrong`, `retry`, or the name of
/// its fault, after `forgiven` if lenient marking takes it.
fn verdict(language: &str, cards: &str, typed: &str) -> String {
    let deck = Deck::of(language, &cards.split('\n').collect::<Vec<_>>());
    match [Marking::Strict, Marking::Lenient].map(|marking| mark(&deck, 0, typed, marking)) {
        [Verdict::Right(None), Verdict::Right(None)] => "right".to_owned(),
        [Verdict::TryAnother, Verdict::TryAnother] => "retry".to_owned(),
        [Verdict::Wrong(Some(NearMiss::Misspelt { fault, spelling: None, .. })), lenient] => {
            let name = format!("{fault:?}").split(' ').next().unwrap().to_owned();
            if matches!(lenient, Verdict::Right(Some(_))) {
                format!("forgiven {name}")
            } else {
                name
            }
        }
        [Verdict::Wrong(_), Verdict::Wrong(_)] => "wrong".to_owned(),
        other => panic!("{other:?}"),
    }
}

/// Checks lines of a language, a card and what was typed, with ` : ` between. ` + ` parts
/// cards, ` read ` starts a reading, and `?` is no language.
#[track_caller]
fn check(expected: &str, cases: &str) {
    let mut failures = Vec::new();
    for case in cases.trim().lines() {
        let [language, cards, typed] = case.trim().split(" : ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let found = verdict(
            language,
            &cards.replace(" + ", "\n").replace(" read ", &"|".repeat(10)),
            typed,
        );
        if found != expected {
            failures.push(format!("{case} gave {found}"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn what_people_do_not_type_is_always_accepted() {
    check(
        "right",
        "es : coche, carro (m.)|car + auto|Car : carro, coche
         es : coche, carro (m.)|car + auto|Car : auto
         es : ¿Cómo estás? : cómo estás
         es : uno, una : una
         en : lemon + melon : melon
         ar : كِتَاب : كتاب
         ar : كِتَاب : كِتاب
         ar : كتاب : كِتَاب
         ar : كيف حالك؟ : كيف حالك
         fa : کتابی : كتابي
         he : שָׁלוֹם : שלום
         ? : שָׁלוֹם : שלום
         ru : молоко́ : молоко
         ru : молоко : молоко́
         ru : ви́део|video + ви́део|film : видео
         zh : lǎoshī : lao3shi1
         zh : māma : ma1ma5
         zh : nǚ ér : nv3er2
         zh : 你好，老师。 : 你好老师
         ? : lǎoshī : lao3 shi1
         ? : māma : ma1ma5
         vi : hoà : hòa
         ? : Hund, der : der Hund
         ja : 食[た]べ 物[もの] : 食べ物
         ja : コーヒー : ｺｰﾋｰ
         ja : ガス : ｶﾞｽ
         en : cat : ｃａｔ
         hi : किताब : किताब।
         hi : किताब । : किताब
         en : to swim : swim
         en : swim : to swim
         ? : to swim : swim
         de : Hund, der : der Hund
         de : Hund, der, -e : der Hund
         de : Hund (der) : der Hund
         fr : eau, l' : l'eau
         de : der, die, das : die
         fr : c'est\u{2011}à\u{2011}dire : c'est-à-dire
         fr : Paris–Lyon : Paris-Lyon
         ru : Москва - столица : Москва — столица
         ? : −5 : -5
         fa : گل\u{200c}ها : گلها",
    );
}

#[test]
fn grammar_and_other_words_are_never_forgiven() {
    check(
        "WrongArticle",
        "fr : la table : le table
         fr : une maison : un maison
         fr : le chat : la chat
         de : mit dem Mann : mit den Mann
         de : mit einem Freund : mit einen Freund
         de : Hund, der : die Hund
         it : l'acqua : la acqua",
    );
    check(
        "Ending",
        "es : hablo : habla
         es : hablo : habló
         es : amigos : amigas
         es : los perros negros : los perro negros
         fr : petite : petit
         de : machst : macht
         ru : говорит : говорят
         ? : tables : table",
    );
    check(
        "SlipInShortWord",
        "es : gato : pato\n en : the big house : the bag house\n ? : la table : ta table",
    );
    check("Umlaut", "de : schön : schon\n de : Mutter : Mütter\n de : Grüße : Grusse");
    check(
        "Tone",
        "vi : mẹ : mè\n vi : mẹ : me\n zh : mǎi : mài\n zh : mǎi : mai4\n zh : 买 read mǎi : mài",
    );
    check("OwnLetter(Accent)", "es : mañana : manana");
    check("OwnLetter(Voicing)", "ja : パン : バン\n ja : かぎ : かき");
    check(
        "OwnLetter(Other)",
        "ru : хороший : хорошии\n pl : łatwość : latwość\n th : ข้าว : ขาว\n hi : दिन : दान\n hi : हँस : हंस",
    );
    check("Spelling(Letter)", "tlh : Qapla' : Qapla\n de : Bär : B'r\n ja : おばあさん : おばさん");
    check("Spelling(Character)", "zh : 中华人民共和国 : 中华人名共和国");
    check("Spelling(Swap)", "en : dog : dgo\n en : form : from\n en : quiet : quite");
    check("Spelling(Spacing)", "en : a lot : alot");
    check(
        "Spelling(Apostrophe)",
        "en : we're : were\n en : were : we're\n en : its : it's\n fr : l'eau : leau",
    );
    check("Spelling(Number)", "de : 2,5 Liter : 25 Liter\n en : room 12 : room 13\n ? : -5 : 5");
    check("LForI", "tlh : be'nI' : be'nl'\n tlh : tlhIngan : tIhlngan");
    check("Case", "tlh : tlhIngan : tlhingan");
    check(&format!("{:?}", Fault::Mark(WrongMark::Vowel)), "ar : كَتَبَ : كُتُب");
    check(&format!("{:?}", Fault::Mark(WrongMark::Stress)), "ru : за́мок : замо́к");
    check(
        "wrong",
        "de : Hund, der + Tisch, der : der
         fr : chat, m : m
         es : papá|dad + papa|potato : papa
         es : árbol : ábrlo
         en : to the left : the left right
         en : fish|a + to fish|b : to fish
         en : cat|pet + dog|pet + fish|pet + bird|pet + mouse|pet : dog
         ja : お祖母さん read おばあさん : obasan
         de : 2,5 : 25
         en : 3.142 : 3142
         de : 2,5 : 2
         de : 2,5 : 5
         de : 2,5 : 2; 5
         en : he has a cat : he is a cat
         en : John's book : John is book",
    );
}

#[test]
fn lenient_marking_takes_the_usual_substitutes() {
    check(
        "forgiven Accents",
        "es : árbol : arbol\n fr : le café : le cafe\n es : él come : el come",
    );
    check("forgiven Slip(Letter)", "es : árbol : árbul\n es : árbol : árboll");
    check("forgiven Slip(Swap)", "es : árbol : árobl");
    check("forgiven Slip(Spacing)", "en : ice cream : icecream\n en : cannot : can not");
    check("forgiven NumberSign", "de : 2,5 : 2.5\n en : 1,234.5 km : 1.234,5 km\n fa : ۲٫۵ : 2.5");
    check("forgiven OtherDigits", "fa : ۱۲۳ : 123\n fa : ۱۲۳ : ١٢٣\n hi : १२ : 12");
    check("forgiven HalfSpace", "fa : گل\u{200c}ها : گل ها\n fa : می روم : می\u{200c}روم");
    check(
        "forgiven Contraction",
        "en : I did not understand : I didn't understand
         en : who would have thought : who would've thought
         ? : He’s gone, and I can't come. : he has gone and I cannot come
         en : let us go, they will not wait : let's go, they won't wait",
    );
    check("forgiven Nasal", "hi : हिंदी : हिन्दी\n hi : लम्बा : लंबा\n hi : हूँ : हूं");
    check("forgiven LookAlike", "ru : собака : cобакa\n en : copy : \u{441}opy");
    check(
        "forgiven Substitute",
        "de : schön : schoen\n de : die Tür : die Tuer\n ru : ёлка : елка\n fr : cœur : coeur\n ar : أسد : اسد",
    );
    check("forgiven OtherKana", "ja : テレビ : てれび");
    check(
        "forgiven MissingArticle",
        "nl : de fiets : fiets\n fr : l'été : ete\n ar : الكتاب : كتاب",
    );
    check("forgiven AddedArticle", "es : isla : la isla");
    check(
        "forgiven Reading",
        "ja : 食べる read たべる : たべる
         ja : 食べる read たべる : taberu
         ja : 食べる read taberu : たべる
         ja : 食[た]べ 物[もの] : tabemono
         ja : 東京 read とうきょう : Tōkyō
         ja : 新聞 read しんぶん : shimbun
         ja : 抹茶 read まっちゃ : matcha
         ja : コーヒー : kōhī
         ja : こんにちは : konnichiwa
         zh : 老师 read lǎoshī : lǎoshī
         zh : 老师 read lǎo shī : lao3shi1
         ? : 老师 read lao3 shi1 : lǎoshī",
    );
}

#[test]
fn a_word_that_shares_a_meaning_gets_another_try() {
    check(
        "retry",
        "es : empezar|to begin, to start + comenzar|to start : comenzar
         es : comenzar|to start + empezar|to begin, start : empezar",
    );
}

#[test]
fn a_list_without_a_language_is_marked_by_what_its_words_suggest() {
    check(
        "OwnLetter(Accent)",
        "? : año + casa + perro + niño + ciudad : ano\n ? : año : ano\n ? : paño + água + fácil + música + rápido + número + avô : pano",
    );
    check("WrongArticle", "? : la table + le chat + une maison : le table");
    check("Umlaut", "? : schön + die Straße + das Mädchen + sprechen : schon");
    check("forgiven Accents", "? : fenêtre + château + école + maison : fenetre");
}

#[test]
fn another_cards_meaning_does_not_give_the_answer_away() {
    let deck = Deck::of("es", &["banco|bank", "bancos|plural of banco"]);
    let near = NearMiss::OtherCard(Some("plural of ___".to_owned()));
    assert_eq!(mark(&deck, 0, "bancos", Marking::Strict), Verdict::Wrong(Some(near)));
}

#[test]
fn a_near_miss_points_at_the_typed_letters_that_differ() {
    let letters = [("p", false), ("e", false), ("r", false), ("_", true), ("o", false)];
    let letters = letters.map(|(letter, differs)| (letter.to_owned(), differs)).to_vec();
    let near = NearMiss::Misspelt { fault: Fault::Slip(Slip::Letter), letters, spelling: None };
    assert_eq!(
        mark(&Deck::of("es", &["perro|dog"]), 0, "pero", Marking::Strict),
        Verdict::Wrong(Some(near))
    );
}
