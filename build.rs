#[path = "locales/build.rs"]
mod messages;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The page and the worker are split into parts that load on demand, which takes the linker's relocations.
    if std::env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm" {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    messages::main()
}
