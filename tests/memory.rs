//! What the runtime's `generate` really allocates. The count is of the whole process, so this file
//! has one test.

use peak_alloc::PeakAlloc;
use serde_json::json;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn a_recipe_is_made_within_the_memory_that_its_refusal_names() {
    for keys in [
        "count = 150; par = '5..60'",
        "preset = 'doors'; count = 300; grade = 'easy'",
        "preset = 'ice'; count = 100; grade = 'easy'",
        "preset = 'lockout'; count = 4; grade = 'expert'",
        "preset = 'klotski'; count = 20; par = '40..60'",
        "preset = 'tiles'; count = 5000",
        "preset = 'tiles'; count = 5000; size = 4; par = 14",
        "preset = 'tiles'; count = 1; size = '3x5'; par = 50",
        "preset = 'tiles'; count = 2; size = 100",
        "preset = 'sudoku'; count = 3000; grade = 'easy'",
    ] {
        let generate = |bytes: usize| {
            let recipe = keys.replace(';', "\n");
            let request = json!({"call": "generate", "recipe": recipe, "max_memory": bytes});
            slidegen::call(request.to_string().as_bytes())
        };
        let refusal = generate(1);
        let named = refusal.split(' ').find_map(|word| word.parse().ok()).expect(&refusal);

        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        let pack = generate(named);
        let taken = HEAP.peak_usage() - before;
        assert!(pack.contains("\"levels\"") && !pack.contains("incomplete"), "{keys}");
        assert!(taken <= named && named < 10 * taken, "{keys}: {taken} of {named}");
    }
}
