//! What a column's name says about it.

use std::sync::Arc;

use crate::engine::letters::{Alphabet, clean};

/// What a column is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The word to find.
    Answer,
    /// Its meaning.
    Clue,
    /// A group that the player is told.
    Category,
    /// Groups for `--tag`.
    Tags,
    /// A book's title.
    Title,
    /// Its author.
    Author,
    /// Its year.
    Year,
    /// Its genre.
    Genre,
    /// A sentence with the word in it, which is the clue if there is no other.
    Example,
    /// How the word is read.
    Reading,
    /// Something to show after the verdict.
    Notes,
    /// Something that is never played, such as a row number.
    Other,
}

/// The names of each role, between commas. Where a name has several words, the role listed
/// first wins: `word type` is not an answer, and `word meaning` is a clue.
const NAMES: [(Role, &str); 12] = [
    (
        Role::Other,
        "#,no,nr,num,number,id,index,rank,frequency,date,plural,gender,article,type,class,pos,\
         part of speech,audio,sound,image,picture,level,isbn,rating,publisher,pages,subtitle",
    ),
    (Role::Reading, "reading,pronunciation,ipa,pinyin,romaji,furigana,phonetic,音标,拼音,読み"),
    (Role::Notes, "note,notes,comment,comments,extra"),
    (Role::Example, "example,examples,sentence,sentences"),
    (Role::Author, "author,authors,writer,autor,auteur"),
    (Role::Year, "year,published,jahr,année,año"),
    (Role::Genre, "genre,genres,género"),
    (Role::Category, "category,categories,topic,theme,kategorie,catégorie,categoría"),
    (Role::Tags, "tag,tags,lesson,unit,chapter,week,deck,shelf"),
    (
        Role::Clue,
        "meaning,meanings,definition,definitions,translation,translations,back,clue,clues,\
         hint,question,description,gloss,bedeutung,übersetzung,traduction,définition,\
         significado,traducción,definición,means,what it means,capital,перевод,значение,\
         意味,释义,意思",
    ),
    (Role::Title, "title,titles,book,books,titel,titre,título"),
    (
        Role::Answer,
        "word,words,term,terms,front,answer,answers,vocabulary,vocab,expression,phrase,\
         spelling,spellings,singular,kanji,wort,begriff,mot,palabra,key word,keyword,\
         country,слово,単語,单词,词语",
    ),
];

/// A header cell, understood as far as it can be.
#[derive(Clone, Default)]
pub struct Name {
    /// The cell, cleaned.
    pub text: String,
    /// What it says the column is for.
    pub role: Option<Role>,
    /// The language that it mentions.
    pub language: Option<Arc<Alphabet>>,
    /// Whether the whole cell is a known name, and not only one word of it.
    pub exact: bool,
}

impl Name {
    /// Reads a header cell.
    pub fn of(cell: &str) -> Self {
        let text = clean(&cell[..cell.floor_char_boundary(200)]).into_owned();
        let lower = text.to_lowercase();
        let words: Vec<&str> = lower
            .split(|c: char| !c.is_alphabetic() && c != '#')
            .filter(|w| !w.is_empty())
            .collect();
        let role_of = |words: &[&str]| {
            NAMES
                .iter()
                .find(|(_, names)| names.split(',').any(|name| words.contains(&name)))
                .map(|&(role, _)| role)
        };
        if let Some(role) = role_of(&[&words.join(" ")]) {
            return Self { text, role: Some(role), language: None, exact: true };
        }
        if text.len() < 40
            && let Some(language) = Alphabet::find(&text)
        {
            return Self { text, role: None, language: Some(language), exact: true };
        }
        if words.len() > 3 {
            return Self { text, ..Self::default() };
        }
        let language =
            words.iter().filter(|word| word.len() > 3).find_map(|word| Alphabet::find(word));
        let role = role_of(&words);
        let exact = words.len() == 2
            && words
                .iter()
                .all(|word| role_of(&[word]).is_some() || Alphabet::find(word).is_some());
        Self { text, role, language, exact }
    }

    /// Whether anything about the column is known.
    pub fn is_known(&self) -> bool {
        self.role.is_some() || self.language.is_some()
    }

    /// Whether this is the name `other`, in any letter case.
    pub fn is(&self, other: &str) -> bool {
        self.text.to_lowercase() == other.trim().to_lowercase()
    }

    /// The tag of the language that it mentions.
    pub fn tag(&self) -> Option<&str> {
        self.language.as_ref()?.tag()
    }

    /// Whether it is a language's name, and not only a tag, which may be a word.
    pub fn is_a_language(&self) -> bool {
        self.exact && self.language.is_some() && self.text.len() > 3
    }

    /// Whether two names say the same, as a word and its translation do (`Wort`, `word`).
    pub fn means_the_same(&self, other: &Self) -> bool {
        self.role == other.role && self.tag() == other.tag()
    }
}
