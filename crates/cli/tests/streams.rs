//! Closed pipes, long lines, and an engine that dies.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.stdin(Stdio::piped()).spawn().expect("the command starts");
    // The command may end before it has read everything.
    let _ = child.stdin.take().expect("a pipe").write_all(input);
    child.wait_with_output().expect("the command ends")
}

fn kibitz(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitz"));
    command.args(args).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let games = "1. e4 e5 2. Ke3 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n";
    for (command, input) in [("parse", games), ("review", games), ("predict", "bad\n{\"rating\": 1500}\n")] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            run(kibitz(&[command, "-"]).stdout(writer.try_clone().unwrap()).stderr(writer), input.as_bytes());
        assert_eq!(output.status.code(), Some(0), "{command}");
    }
}

#[test]
fn a_line_past_the_limit_is_refused_and_the_next_is_answered() {
    let input = format!("{}\n{{\"rating\": 1500}}\n", "x".repeat(3_000_000));
    let output = String::from_utf8(run(&mut kibitz(&["predict", "-"]), input.as_bytes()).stdout).unwrap();
    let answers: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(answers[0], json!({"error": "the line is longer than 1 MB", "line": 1}));
    assert!(answers.len() == 2 && answers[1]["moves"]["e2e4"].is_number());
}

#[test]
fn parse_gives_times_errors_and_warnings_in_one_document() {
    let input = "1. Ke2 Ke7 *\n\n[TimeControl \"60\"] 1. e4 {[%clk 0:00:58.5]} e5 {[%emt 0:00:03]} 3. Nf3 *\n\n1. d4 d4 *";
    let document: Value =
        serde_json::from_slice(&run(&mut kibitz(&["parse", "-"]), input.as_bytes()).stdout).unwrap();
    assert_eq!(document["games"][0]["spent"], json!([1.5, 3, null]));
    let games =
        |list: &str| Vec::from_iter(document[list].as_array().unwrap().iter().map(|one| one["game"].clone()));
    assert_eq!((games("errors"), games("warnings")), (vec![json!(1), json!(3)], vec![json!(2)]));
}

#[test]
fn what_node_said_as_it_died_is_shown() {
    let output = run(kibitz(&["review", "-"]).env("NODE_OPTIONS", "--require ./no-such-module"), b"1. e4 e5");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot find module './no-such-module'"));
}
