//! The settings of more levels like a favourite.

use slidegen_levels::Level;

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
        (settings.bands, settings.stars) = (Some(standard.bands), Some(standard.stars));
    } else {
        settings.grade = level.grade;
    }
    Ok(settings)
}
