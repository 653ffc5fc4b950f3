use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

pub fn kibitz(args: &[&str], input: &str) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_kibitz"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the command starts");
    // The command may refuse its arguments before it reads.
    let _ = child.stdin.take().expect("a pipe").write_all(input.as_bytes());
    child.wait_with_output().expect("the command ends")
}

pub fn document(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("JSON")
}

pub fn review(pgn: &str) -> Value {
    document(&kibitz(&["review", "-", "--json"], pgn))["games"][0].take()
}

pub fn column(game: &Value, field: &str) -> Vec<Value> {
    game["moves"].as_array().expect("moves").iter().map(|played| played[field].clone()).collect()
}
