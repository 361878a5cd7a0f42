//! Which page of the mark book a form or an address means.

use maud::Markup;

use crate::app::action::Action;
use crate::app::screens::frame;
use crate::html::fields::Fields;

/// A page of the mark book.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The first.
    Book,
    /// That of the class with this id.
    Class(i64),
    /// That of its homework with this id.
    Homework(i64, u64),
    /// That of its pupil with this id.
    Pupil(i64, i64),
}

impl Place {
    /// The one that a form names.
    pub fn in_form(fields: &Fields) -> Self {
        match (fields.number("class"), fields.number("homework"), fields.number("pupil")) {
            (None, ..) => Self::Book,
            (Some(class), Some(homework), _) => Self::Homework(class, homework),
            (Some(class), _, Some(pupil)) => Self::Pupil(class, pupil),
            (Some(class), ..) => Self::Class(class),
        }
    }

    /// The fields that name it.
    pub fn fields(self) -> Fields {
        let none = Fields::default();
        match self {
            Self::Book => none,
            Self::Class(class) => none.with("class", class),
            Self::Homework(class, homework) => none.with("class", class).with("homework", homework),
            Self::Pupil(class, pupil) => none.with("class", class).with("pupil", pupil),
        }
    }

    /// The id of its class, unless it is the first.
    pub fn class(self) -> Option<i64> {
        match self {
            Self::Book => None,
            Self::Class(class) | Self::Homework(class, _) | Self::Pupil(class, _) => Some(class),
        }
    }

    /// The id of its homework, if it is of some.
    pub fn homework(self) -> Option<u64> {
        if let Self::Homework(_, homework) = self { Some(homework) } else { None }
    }

    /// The page above it, unless it is the first.
    pub fn above(self) -> Option<Self> {
        match self {
            Self::Book => None,
            Self::Class(_) => Some(Self::Book),
            Self::Homework(class, _) | Self::Pupil(class, _) => Some(Self::Class(class)),
        }
    }

    /// A form that asks for an action on it.
    pub fn form(self, action: Action, inside: Markup) -> Markup {
        frame::form(action, &self.fields().pairs(), inside)
    }

    /// Such a form with one button.
    pub fn button(self, action: Action, label: String, class: &str) -> Markup {
        frame::button(action, &self.fields().pairs(), label, class)
    }
}
