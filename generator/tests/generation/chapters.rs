use crate::orders::pack;

#[test]
fn short_chapters_give_the_same_levels_on_any_number_of_threads() {
    // Both families are so small that many a first round is a repeat.
    let families =
        ["size = 3; par = '4..6'; opals = 0; blockers = 0", "preset = 'tiles'; par = '6..8'"];
    for family in families {
        let keys =
            format!("{family}; count = 1{}", "; [[chapters]]; [[chapters]]; count = 2".repeat(12));
        let made = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| pack(&keys)).to_json()
        };
        let alone = made(1);
        assert!([2, 5].map(made).iter().all(|it| *it == alone), "{family}");
    }
}

#[test]
fn a_thousand_tile_chapters_are_made() {
    let keys = format!("preset = 'tiles'; count = 1{}", "; [[chapters]]".repeat(1000));
    assert_eq!(pack(&keys).levels.len(), 1000);
}
