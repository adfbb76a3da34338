//! The settings of more levels like a favourite.

use slidegen_levels::{Level, Proof};

use crate::{RecipeError, Settings, Span, Standard, kinds};

/// Fewer than a pack has, since one board and one set of pieces hold only so many levels.
const USUAL_COUNT: usize = 10;

/// The settings of variants of `level`, which is proven and was held to this `standard`.
pub fn settings_for_variants(level: &Level, standard: &Standard) -> Result<Settings, RecipeError> {
    let kind = level.puzzle.kind();
    let mut settings = kinds::of(kind).settings_for_variants(level)?;
    settings.name = Some(format!("Like {}", level.name.as_ref().unwrap_or(&level.id)));
    settings.count = Some(USUAL_COUNT);
    if kind.has_par() {
        settings.par = level.par.filter(|&par| par > 0).map(Span::only);
        if let Some(length) = level.length.filter(|_| level.puzzle.board().is_some()) {
            // A length is only near the par, so one within a tenth of it is as hard.
            settings.par = Some(Span::new(length - length / 10, Some(length + length / 10)));
            settings.proof = Some(Proof::Solvable);
        }
        (settings.bands, settings.stars) = (Some(standard.bands), Some(standard.stars));
        settings.limits = Some(standard.limits).filter(|&it| it != Default::default());
    } else {
        settings.grade = level.grade;
    }
    Ok(settings)
}
