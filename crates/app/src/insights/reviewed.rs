//! The library with a digest of each finished review. A digest is made when it is first wanted.

use std::collections::BTreeMap;

use kibitz_review::id::GameId;
use shakmaty::Color;

use super::{
    Insights,
    digest::{Digest, OwnGame},
    records::DIGESTS,
};
use crate::{
    library::{
        filter::Filter,
        games,
        records::SUMMARIES,
        view::{LibraryView, ListedGame},
    },
    profiles::profile::Profile,
    runtime::events::Event,
    store::{mirror::Snapshot, packed::Packed, transaction::Transaction},
};

pub(crate) struct ReviewedLibrary {
    pub library: LibraryView,
    digests: Snapshot<Packed<Digest>>,
    /// Those that were missing or outdated.
    made: BTreeMap<GameId, Digest>,
}

impl ReviewedLibrary {
    fn digest(&self, entry: ListedGame) -> Option<&Digest> {
        let stored = self.digests.get(entry.summary.id.as_str()).map(|packed| &packed.0);
        entry
            .summary
            .accuracy
            .and(stored.filter(|digest| digest.is_current()).or(self.made.get(&entry.summary.id)))
    }

    pub fn game<'a>(&'a self, entry: ListedGame<'a>, side: Color) -> Option<OwnGame<'a>> {
        Some(OwnGame { summary: entry.summary, digest: self.digest(entry)?, side })
    }

    /// The profile's games that pass the filter, and say something of how it plays.
    pub fn own<'a>(&'a self, profile: &'a Profile, filter: &Filter, now: u64) -> Vec<OwnGame<'a>> {
        let passing =
            self.library.entries(profile).filter(|entry| entry.passes(filter, now) && entry.counts());
        passing.filter_map(|entry| self.game(entry, entry.color()?)).collect()
    }
}

impl Insights {
    pub async fn reviewed(&self) -> ReviewedLibrary {
        let _turn = self.digesting.lock().await;
        let (library, digests) = (LibraryView::read(&self.store).await, self.store.snapshot(DIGESTS).await);
        let (mut reviewed, nobody) =
            (ReviewedLibrary { library, digests, made: BTreeMap::new() }, Profile::default());
        let lacks_digest =
            |entry: &ListedGame| entry.summary.accuracy.is_some() && reviewed.digest(*entry).is_none();
        let missing = Vec::from_iter(
            reviewed.library.entries(&nobody).filter(lacks_digest).map(|own| own.summary.clone()),
        );

        for (index, summary) in missing.iter().enumerate() {
            self.outbox.tell(Event::Digesting(index as f64 / missing.len() as f64));
            let analysed = games::analysed(&mut self.store.read(), &summary.id).await;
            let Some(digest) = analysed.and_then(|(game, analysis)| Digest::new(&game, &analysis)) else {
                continue;
            };
            let digest = Packed(digest);
            let keep = async |transaction: &mut Transaction| {
                if transaction.find(SUMMARIES, &summary.id).await.as_ref() == Some(summary) {
                    transaction.put(DIGESTS, &summary.id, &digest);
                }
            };
            // A digest can be recomputed, so a failure to save it is not reported.
            let _ = self.store.transact(keep).await;
            reviewed.made.insert(summary.id.clone(), digest.0);
        }
        reviewed
    }
}
