//! What the help and the manual tell a new user.

use crate::scratch::Scratch;

#[test]
fn extend_claims_no_default_that_the_pack_overrides() {
    let help = |name| Scratch::new().run(&format!("{name} --help")).exits(0).stdout;
    assert!(help("generate").contains("[default: few]"));
    assert_eq!(help("extend").matches("[default:").count(), 1, "only --threads has one");
}

#[test]
fn the_short_help_has_the_common_flags_and_the_long_one_every_key_that_has_a_flag() {
    let help = |flag| Scratch::new().run(&format!("generate {flag}")).exits(0).stdout;
    let (short, long) = (help("-h"), help("--help"));
    assert!(short.lines().count() < 60 && short.contains("--curve"), "{short}");
    assert!(long.contains("--door-locks <A..B>") && !short.contains("--door-locks"));
}

#[test]
fn the_boards_in_the_manuals_commands_can_be_solved() {
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../docs/notations.md"),
        include_str!("../../docs/solving.md"),
    ];
    for page in pages {
        let commands = page.lines().map(|line| line.trim_start_matches("$ "));
        let boards = commands.filter(|line| line.starts_with("slidegen ")).filter_map(|line| {
            let board = line.splitn(3, ' ').nth(2)?.strip_prefix('\'')?.split('\'').next()?;
            Some((board, if line.contains(" --quick") { "solve - --quick" } else { "solve -" }))
        });
        let solve = |(board, command): (&str, &str)| Scratch::new().pipe(board, command).exits(0);
        assert!(!Vec::from_iter(boards.map(solve)).is_empty());
    }
}

#[test]
fn the_levels_that_the_manual_draws_have_no_faults() {
    for (page, fence) in [
        (include_str!("../../docs/notations.md"), "```text"),
        (include_str!("../../docs/format.md"), "```json"),
    ] {
        let blocks = page.split(fence).skip(1).filter_map(|rest| rest.split("```").next());
        let is_message = |block: &str| block.trim_start().starts_with("level ");
        let verify = |level: &str| Scratch::new().pipe(level, "verify -").exits(0);
        assert!(!Vec::from_iter(blocks.filter(|block| !is_message(block)).map(verify)).is_empty());
    }
}
