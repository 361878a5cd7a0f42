//! Tests that drive the real binary.

mod anki;
mod backups;
mod collect;
mod decks;
mod games;
mod languages;
mod library;
mod links;
mod lists;
mod manual;
mod misreadings;
mod page;
mod paper;
mod progress;
mod readers;
mod releases;
mod review;
mod sandbox;
mod screen;
mod solver;
mod spelling;
mod terminal;
mod web;
mod web_client;
mod week;
