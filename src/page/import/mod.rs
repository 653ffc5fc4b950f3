//! Bringing games in. The state is the app's, so a draft outlives the page that shows it.

mod picker;
mod trouble;

use js_sys::Uint8Array;
use kibitz_core::pgn::{self, Letters, ReadError};
use kibitz_web::calls::{ReadUpload, Refusal, TakeGame, Taken, Upload};
use leptos::{prelude::*, task::spawn_local};
pub use picker::Picker;
pub use trouble::TroubleNotice;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::{backend, route::Route, status::Status, words::words};

/// Small enough to copy within a frame.
const PIECE_BYTES: f64 = 512.0 * 1024.0;

#[derive(Clone, Copy)]
pub struct Importer {
    /// The paste box's text.
    pub draft: RwSignal<String>,
    /// While something is being read, the share of it that has reached the worker.
    pub reading: RwSignal<Option<f64>>,
    pub trouble: RwSignal<Option<Trouble>>,
    status: Status,
}

#[derive(Clone)]
pub enum Trouble {
    Text(ReadError),
    /// The browser could not read the file.
    File,
    Game { index: usize, letters: Option<Letters>, refusal: Refusal },
}

/// Sends a file to the worker, and reports the share sent. `None` if it cannot be read.
pub async fn upload(file: &Blob, progress: impl Fn(f64)) -> Option<()> {
    let mut sent = 0.0;
    loop {
        let piece = file.slice_with_f64_and_f64(sent, sent + PIECE_BYTES).ok()?;
        let bytes = Uint8Array::new(&JsFuture::from(piece.array_buffer()).await.ok()?).to_vec();
        backend::ask(Upload { first: sent == 0.0, bytes }).await;
        sent += PIECE_BYTES;
        if sent >= file.size() {
            return Some(());
        }
        progress(sent / file.size());
    }
}

impl Importer {
    pub fn provide(status: Status) -> Importer {
        let importer = Importer { draft: RwSignal::default(), reading: RwSignal::default(), trouble: RwSignal::default(), status };
        provide_context(importer);
        importer
    }

    pub fn get() -> Importer {
        expect_context()
    }

    pub fn read_text(self, text: &str) {
        if let Ok(blob) = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())) {
            self.read_file(blob);
        }
    }

    /// Opens the game, or the picker if there are several.
    pub fn read_file(self, file: Blob) {
        if self.reading.get_untracked().is_some() {
            return;
        }
        self.trouble.set(None);
        self.reading.set(Some(0.0));
        spawn_local(async move {
            match self.count_games(&file).await {
                Ok(1) => self.take(0, None, false).await,
                Ok(_) => Route::Picker.go(),
                Err(trouble) => self.trouble.set(Some(trouble)),
            }
            self.reading.set(None);
        });
    }

    async fn count_games(self, file: &Blob) -> Result<usize, Trouble> {
        if file.size() > pgn::MAX_FILE_BYTES as f64 {
            return Err(Trouble::Text(ReadError::TooLarge));
        }
        upload(file, |share| self.reading.set(Some(share))).await.ok_or(Trouble::File)?;
        backend::ask(ReadUpload {}).await.map_err(Trouble::Text)
    }

    /// Opens one game of what was last read.
    async fn take(self, index: usize, letters: Option<Letters>, up_to_problem: bool) {
        self.trouble.set(None);
        match backend::ask(TakeGame { index, letters, up_to_problem }).await {
            Ok(Taken::Game { id, warnings }) => {
                if let Some(warning) = warnings.first() {
                    self.status.say(words().warning(warning));
                }
                // Cut short, the text is still needed to mend the bad move.
                if !up_to_problem {
                    self.draft.set(String::new());
                }
                Route::Game(id, None).go();
            }
            Ok(Taken::Position(_)) => {}
            Err(refusal) => self.trouble.set(Some(Trouble::Game { index, letters, refusal })),
        }
    }
}
