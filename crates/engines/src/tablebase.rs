use std::sync::Arc;

use anyhow::Result;
use kibitz_review::tablebase::{Distance, Tablebase};
use kibitz_syzygy::Tables;

/// Installs the tables if need be.
pub fn tablebase() -> Result<Tablebase> {
    let tables = Tables::read(&kibitz_stockfish::syzygy::install()?)?;
    Ok(Tablebase::new(Arc::new(move |position| {
        tables.distance(position).map(|(plies, is_rounded)| Distance { plies, is_rounded })
    })))
}
