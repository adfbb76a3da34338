//! The seeds from which the benchmarks make packs.

/// Those that `SEEDS` lists, with commas between them, or else 1, 2 and 3.
pub fn seeds() -> Vec<String> {
    let list = std::env::var("SEEDS").unwrap_or_else(|_| "1,2,3".into());
    list.split(',').map(String::from).collect()
}
