//! The app as its pages see it, in tabs that share one simulated browser.

#![expect(clippy::expect_used, reason = "the helpers of tests may fail as tests do")]

mod accounts;
mod browser;
mod contest;
mod copies;
mod corrections;
mod course;
mod diagnosis;
mod drill;
mod editing;
mod files;
mod golden;
mod homework;
mod imports;
mod interleaving;
mod library;
mod link_limits;
mod listing;
mod match_rules;
mod opponents;
mod play;
mod practice;
mod profiles;
mod puzzles;
mod queue;
mod repertoire;
mod scale;
mod screens;
mod sharing;
mod storage;
mod tab;
mod table;
mod viewpoint;
