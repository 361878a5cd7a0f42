//! The page's bindings. The program runs in a worker: a request comes in as JSON, and a painted page
//! goes out. `assets` has the scripts that carry those, and keep what it stores.

use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::app::device::{Device, Storage};
use crate::app::{self, App};
use crate::progress::day::Now;

#[wasm_bindgen(js_namespace = device)]
extern "C" {
    fn keys(start: &str) -> Vec<String>;
    fn size(key: &str) -> Option<f64>;
    fn read(key: &str, from: f64, to: f64) -> Vec<u8>;
    fn put(key: &str, bytes: &[u8]);
    fn append(key: &str, bytes: &[u8]);
    fn copy(from: &str, to: &str);
    fn remove(key: &str);
    /// Moves the progress bar to a share from 0 to 1.
    fn progress(share: f64);
    /// Seconds since 1970 began.
    fn time() -> f64;
    /// The seconds by which the time zone is ahead of UTC.
    fn offset() -> f64;
}

/// The values that the worker's script holds.
struct WorkerStorage;

impl Storage for WorkerStorage {
    fn keys(&self, start: &str) -> Vec<String> {
        keys(start)
    }

    fn size(&self, key: &str) -> Option<u64> {
        size(key).map(|size| size as u64)
    }

    fn read(&self, key: &str, from: u64, to: u64) -> Vec<u8> {
        read(key, from as f64, to as f64)
    }

    fn put(&self, key: &str, bytes: &[u8]) {
        put(key, bytes);
    }

    fn append(&self, key: &str, bytes: &[u8]) {
        append(key, bytes);
    }

    fn copy(&self, from: &str, to: &str) {
        copy(from, to);
    }

    fn remove(&self, key: &str) {
        remove(key);
    }
}

/// The program, as the worker's script sees it.
#[wasm_bindgen]
pub struct Program(Box<dyn App>);

#[wasm_bindgen]
impl Program {
    /// Starts from what the page holds, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str) -> Result<Self, JsError> {
        let start = serde_json::from_str::<Option<_>>(start)?.unwrap_or_default();
        let device = Device {
            storage: Arc::new(WorkerStorage),
            clock: || Now::at(time() as i64, offset() as i64),
            random_number: || getrandom::u64().unwrap_or(time() as u64),
            show_progress: progress,
        };
        Ok(Self(app::open(start, device)))
    }

    /// Does what a request asks, and gives the reply.
    pub fn handle(&mut self, request: &str) -> Result<String, JsError> {
        let reply = self.0.handle(&serde_json::from_str(request)?);
        Ok(serde_json::to_string(&reply)?)
    }
}
