//! Tests that drive the real binary.

mod decks;
mod games;
mod readers;
mod sandbox;
