//! Laying settings over each other: a preset under a file under a chapter under flags.

use slidegen_levels::Kind;

use super::{RecipeError, Settings, Size, Span, Template, Thumbnails, Topic, calendar};

impl Settings {
    /// These settings, with those that they leave out taken from `below`.
    ///
    /// The keys for difficulty say one thing in several ways, so any of them hides the others, and
    /// all but a curve hide a rhythm. A template hides a size and makes room for its blockers, and
    /// ranges in `require` hide only those on the same measures.
    pub(crate) fn over(&self, below: &Self) -> Self {
        let mut joined = self.or(below);
        joined.thumbnails =
            Thumbnails::layered(self.thumbnails.as_ref(), below.thumbnails.as_ref());
        if let Some((own, below)) = self.require.as_ref().zip(below.require.as_ref()) {
            joined.require = Some(own.over(below));
        }
        if let Some(template) = self.template.as_ref().filter(|_| self.size.is_none()) {
            joined.size = Some(template.map(Template::size));
        }
        if let Some(template) = self.template.as_ref().filter(|_| self.blockers.is_none()) {
            let drawn = template.iter().map(|it| it.cells("#").len() as u32).max().unwrap_or(0);
            let widened = |it: Span| Span::new(it.low(), it.high().map(|high| high.max(drawn)));
            joined.blockers = below.blockers.map(widened);
        }
        if self.hides_outlines() {
            joined.outlines = self.outlines;
        }
        if self.has_difficulty() {
            (joined.par, joined.curve, joined.grade) = (self.par, self.curve, self.grade);
            (joined.pars, joined.grades) = (self.pars.clone(), self.grades.clone());
            joined.detours = self.detours;
            joined
                .rhythm
                .take_if(|_| self.curve.or(self.detours).is_none() && self.rhythm.is_none());
        }
        joined
    }

    /// These settings, with those that they leave out taken from their preset.
    pub(crate) fn spelt_out(&self) -> Self {
        let size = self.size.clone().or_else(|| Some(self.target.as_ref()?.size()?.into()));
        let preset = Self::from_toml(self.preset.unwrap_or_default().toml());
        Self { size, ..self.clone() }.over(&preset.expect("presets are tested"))
    }

    /// Whether they say what the floor is, so that it gets no outline that they do not ask for. The
    /// cells outside a board are blockers too, which a game that asks for none may not know.
    pub(crate) fn hides_outlines(&self) -> bool {
        self.template.is_some()
            || self.fixed_doors.is_some()
            || self.fixed_walls.is_some()
            || self.blockers.is_some_and(|it| it.high() == Some(0))
    }

    /// The size, in settings that are [for one board](crate::mixed).
    pub(crate) fn one_size(&self) -> Result<Size, RecipeError> {
        let size = self.size.as_ref().ok_or_else(|| RecipeError::new("a chapter needs a size"))?;
        Ok(*size.first())
    }

    pub(crate) fn has_difficulty(&self) -> bool {
        self.given_keys().any(|key| key.topic == Topic::Difficulty)
    }

    /// These settings without a difficulty, and without what arranges levels in a pack.
    pub(crate) fn of_the_boards(&self) -> Self {
        let mut settings = Self { rhythm: None, lessons: None, order: None, ..self.of_a_chapter() };
        settings.retain(|key| key.topic != Topic::Difficulty);
        settings
    }

    /// The kind of puzzle that they make, which the preset decides.
    pub(crate) fn kind(&self) -> Kind {
        self.preset.unwrap_or_default().kind()
    }

    /// These settings without the keys that a pack does not share with its chapters.
    pub(crate) fn of_a_chapter(&self) -> Self {
        Self {
            name: None,
            extra: None,
            seed: None,
            first_date: None,
            thumbnails: None,
            chapters: None,
            ..self.clone()
        }
    }

    /// These settings for one level of any par.
    pub(crate) fn of_a_hunt(&self) -> Self {
        Self { count: Some(1), ..self.of_the_boards() }
    }

    /// Lays `flags` over these settings and over each of their chapters. A `first_date` moves the
    /// dates that they have, or else dates every level.
    #[must_use]
    pub fn overridden(&self, flags: &Self) -> Self {
        let mut settings = flags.over(self);
        let shared = flags.of_a_chapter();
        settings.chapters.iter_mut().flatten().for_each(|chapter| *chapter = shared.over(chapter));
        if let Some(first) = flags.first_date {
            settings.first_date = self.first_date;
            let own = settings.chapters.iter_mut().flatten().map(|it| &mut it.first_date);
            if !calendar::shift(first, own.chain([&mut settings.first_date]).collect()) {
                settings.first_date = Some(first);
            }
        }
        settings
    }
}
