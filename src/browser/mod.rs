//! The page's program. It runs in a worker: a request comes in as JSON, and a painted page goes out.
//! `assets` has the scripts that carry those, and keep what it stores.

mod app;
mod class;
mod frame;
mod home;
mod list_pages;
mod lists;
mod saved_progress;
mod shelf;
mod solo;
mod speech;
mod stats;

use app::App;
use wasm_bindgen::prelude::*;

/// The program, as the worker's script sees it.
#[wasm_bindgen]
pub struct Program(App);

#[wasm_bindgen]
impl Program {
    /// Starts from what the page holds, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str) -> Result<Self, JsError> {
        let start = serde_json::from_str::<Option<_>>(start)?.unwrap_or_default();
        Ok(Self(App::new(start)))
    }

    /// Does what a request asks, and gives the reply.
    pub fn handle(&mut self, request: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.handle(serde_json::from_str(request)?))?)
    }
}
