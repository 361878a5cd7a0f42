//! The sizes past which a list is refused. The readers keep to them, and the messages name them.

/// The bytes in a mebibyte.
pub const MIB: usize = 1024 * 1024;

/// The largest list, unpacked part of an archive, or text of a workbook's cells, in bytes.
pub const LARGEST_FILE: usize = 256 * MIB;

/// The largest database in a backup, in bytes. It is held in memory. Its packages have no limit.
pub const LARGEST_BACKUP_DATABASE: usize = 512 * MIB;

/// The largest Markdown, HTML, JSON, YAML or Word document, in bytes of text.
pub const LARGEST_DOCUMENT: usize = 32 * MIB;

/// The most values, lines or cells in such a document. Each takes a few hundred bytes, however short it is.
pub const MOST_ENTRIES: usize = 2_000_000;

/// The most text in a deck's cards, in bytes.
pub const LARGEST_DECK: usize = 512 * MIB;

/// The longest clue or detail, in bytes.
pub const LONGEST_FIELD: usize = 64 * 1024;

/// The most cards in a deck.
pub const MOST_CARDS: usize = 50_000_000;

/// The most cells in a workbook.
pub const MOST_CELLS: usize = 10_000_000;

/// The most fields and tags in Anki's notes.
pub const MOST_FIELDS: usize = 10_000_000;

/// The most tags and pieces of text in XML, which are all held at once.
pub const MOST_NODES: usize = 8_000_000;

/// The most text that a link unpacks to, in bytes.
pub const LARGEST_LINK: usize = 128 * 1024;

/// The most cards in a link.
pub const MOST_CARDS_IN_LINK: usize = 500;
