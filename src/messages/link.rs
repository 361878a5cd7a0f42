//! The sentences about links: why one cannot be opened, and what whoever makes one should know.

use super::catalogue::{Messages, text};
use crate::class::{LONGEST_SAFE, SentLink};
use crate::formats::limits::LARGEST_LINK;
use crate::formats::link::LinkError;

impl Messages {
    /// Why a link cannot be opened, and the way out.
    pub fn link_error(self, error: LinkError) -> String {
        match error {
            LinkError::Missing => text!(self, "link-missing"),
            LinkError::CutShort => text!(self, "link-cut-short"),
            LinkError::Damaged => text!(self, "link-damaged"),
            LinkError::Newer => text!(self, "link-newer"),
            LinkError::TooLarge => text!(self, "link-too-large", limit = LARGEST_LINK / 1024),
        }
    }

    /// What is wrong with a link that has just been made, if anything is.
    pub fn link_warnings(self, link: &SentLink) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(count) = link.out_of {
            lines.push(text!(
                self,
                "link-has-some",
                most = link.assignment.rounds(),
                count = count
            ));
        }
        match &link.address {
            None => lines.push(text!(self, "link-cannot-hold", limit = LARGEST_LINK / 1024)),
            Some(address) if link.fewer.is_some() => {
                lines.push(text!(
                    self,
                    "link-too-long",
                    length = address.len(),
                    limit = LONGEST_SAFE
                ));
            }
            Some(_) => {}
        }
        if link.lacks_media {
            lines.push(text!(self, "link-lacks-media"));
        }
        lines
    }
}
