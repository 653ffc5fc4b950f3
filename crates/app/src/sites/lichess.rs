use serde::{Deserialize, Serialize};

use super::{
    reply::{BadReply, OnlineGame},
    site::Speed,
    user_name::UserName,
};

pub const PAGE_GAMES: usize = 20;
/// Lichess sends about twenty a second.
const FEED_GAMES: usize = 60;

pub fn user_url(name: &UserName) -> String {
    format!("https://lichess.org/api/user/{name}")
}

/// Of the reply to [`user_url`].
pub fn is_closed(json: &str) -> Result<bool, BadReply> {
    Ok(serde_json::from_str::<serde_json::Value>(json)?["disabled"] == true)
}

pub fn export_url(id: &str) -> String {
    format!("https://lichess.org/game/export/{id}?clocks=true&evals=false")
}

/// That of the PGN of the study, or of the chapter, that `link` leads to.
///
/// ```
/// use kibitz_app::sites::lichess::study_url;
/// let url = study_url(" lichess.org/study/AbCd1234/EfGh5678#7").unwrap();
/// assert_eq!(url, "https://lichess.org/api/study/AbCd1234/EfGh5678.pgn?clocks=false");
/// assert_eq!(study_url("https://example.org/lichess.org/study/AbCd1234"), None);
/// ```
pub fn study_url(link: &str) -> Option<String> {
    let address = link.trim().rsplit("://").next()?.trim_start_matches("www.");
    let path = address.strip_prefix("lichess.org/study/")?.split(['?', '#']).next()?;
    let is_id = |part: &&str| part.len() == 8 && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let ids = Vec::from_iter(path.trim_end_matches(".pgn").split('/').take(2).take_while(is_id));
    (!ids.is_empty()).then(|| format!("https://lichess.org/api/study/{}.pgn?clocks=false", ids.join("/")))
}

/// Which of a player's games to list. Times are milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    /// In short pages, for the user to choose from.
    Finished,
    InPlay,
    /// Those in play and the aborted ones too.
    BegunSince(u64),
    BegunAt(u64),
    /// These two come from Lichess's search index, which holds only finished games and dates them by their last move.
    CorrespondenceEndedSince(u64),
    /// The search index treats Chess960 as a category of its own, whatever the speed.
    Chess960EndedSince(u64),
}

/// A place in a list of games, which goes from the newest back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pager {
    selection: Selection,
    until: Option<u64>,
    /// Pages overlap, since the games of a simul share their start. These have been given.
    given: Vec<String>,
}

impl Pager {
    pub fn new(selection: Selection) -> Pager {
        let until = if let Selection::BegunAt(time) = selection { time.checked_add(1) } else { None };
        Pager { selection, until, given: Vec::new() }
    }

    fn page_games(&self) -> usize {
        if self.selection == Selection::Finished { PAGE_GAMES } else { FEED_GAMES }
    }

    fn time_of(&self, entry: &ExportedGame) -> u64 {
        match self.selection {
            Selection::CorrespondenceEndedSince(_) | Selection::Chess960EndedSince(_) => {
                entry.last_move_at.unwrap_or(entry.created_at)
            }
            _ => entry.created_at,
        }
    }

    pub fn url(&self, name: &UserName) -> String {
        let (kind, since) = match self.selection {
            Selection::Finished => ("", None),
            Selection::InPlay => ("&ongoing=true&finished=false", None),
            Selection::BegunSince(since) => ("&ongoing=true", Some(since)),
            Selection::BegunAt(time) => ("&ongoing=true", Some(time.saturating_sub(1))),
            Selection::CorrespondenceEndedSince(since) => ("&perfType=correspondence", Some(since)),
            Selection::Chess960EndedSince(since) => ("&perfType=chess960", Some(since)),
        };
        let bound =
            |(name, time): (&str, Option<u64>)| Some(format!("&{name}={}", time.filter(|at| *at > 0)?));
        let bounds: String =
            [("since", since), ("until", self.until)].into_iter().filter_map(bound).collect();
        let max = self.page_games();
        format!(
            "https://lichess.org/api/games/user/{name}?max={max}&pgnInJson=true&clocks=true{kind}{bounds}"
        )
    }

    /// Reads the reply to [`Pager::url`]: the games not given before, and the next page if there may be one.
    pub fn read(&self, ndjson: &str) -> Result<(Vec<ExportedGame>, Option<Pager>), BadReply> {
        let lines = ndjson.lines().filter(|line| !line.trim().is_empty());
        let mut entries: Vec<ExportedGame> = lines.map(serde_json::from_str).collect::<Result<_, _>>()?;
        let next = self.after(&entries);
        entries.retain(|entry| !self.has_given(entry));
        Ok((entries, next))
    }

    fn has_given(&self, entry: &ExportedGame) -> bool {
        self.given.iter().any(|given| given == entry.identity())
    }

    fn after(&self, page: &[ExportedGame]) -> Option<Pager> {
        let oldest = page.iter().map(|entry| self.time_of(entry)).min()?;
        // `until` must fall with each page. If a whole page has one timestamp, the only way on is to skip past it.
        let until = [oldest.saturating_add(1), oldest, oldest.saturating_sub(1)]
            .into_iter()
            .find(|until| self.until.is_none_or(|last| *until < last))?;
        let overlap = page.iter().filter(|entry| self.time_of(entry) <= until);
        let given = overlap.map(|entry| entry.identity().to_owned()).collect();
        (page.len() >= self.page_games() && until > 0).then_some(Pager {
            selection: self.selection,
            until: Some(until),
            given,
        })
    }
}

/// One game of a list, not yet read.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExportedGame {
    id: Option<String>,
    created_at: u64,
    last_move_at: Option<u64>,
    variant: Option<String>,
    speed: Option<String>,
    status: Option<String>,
    pgn: Option<String>,
}

impl ExportedGame {
    fn identity(&self) -> &str {
        self.id.as_deref().or(self.pgn.as_deref()).unwrap_or_default()
    }

    /// In milliseconds since 1970.
    pub fn began(&self) -> u64 {
        self.created_at
    }

    fn speed(&self) -> Speed {
        self.speed.as_deref().and_then(Speed::from_name).unwrap_or(Speed::Daily)
    }

    /// `None` once it has ended.
    pub fn in_play(&self) -> Option<InPlay> {
        matches!(self.status.as_deref(), Some("created" | "started")).then(|| InPlay {
            id: self.id.clone().unwrap_or_default(),
            began: self.created_at,
            speed: self.speed(),
        })
    }

    /// `None` for other variants, and for games that were aborted or are still in play.
    pub fn read(self) -> Option<OnlineGame> {
        let is_chess = self
            .variant
            .as_deref()
            .is_none_or(|variant| ["standard", "chess960", "fromPosition"].contains(&variant));
        let is_aborted = matches!(self.status.as_deref(), Some("aborted" | "noStart"));
        let (speed, is_wanted) = (self.speed(), is_chess && !is_aborted && self.in_play().is_none());
        OnlineGame::read(self.pgn.filter(|_| is_wanted)?, speed)
    }
}

/// A Lichess game that had not ended when it was last listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct InPlay {
    pub id: String,
    pub began: u64,
    pub speed: Speed,
}
