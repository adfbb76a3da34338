//! Contact sheets.

use std::path::{Path, PathBuf};

use slidegen_levels::words::count;
use slidegen_render::Sheet;

use super::batch::draw_pages;
use super::plan::{self, Plan};
use super::{Rendered, Rendering, answers};
use crate::error::{Context, Result, message};
use crate::files::{Claim, is_our_picture};
use crate::{Answer, Control, Destination, Level, Outcome, Phase, Selection, Status, search};

/// Writes the sheet, once the levels that lack what their captions show are solved.
pub(super) fn write(
    selection: Selection,
    rendering: &Rendering,
    plan: &Plan,
    control: &Control,
) -> Result<Rendered> {
    let (Rendering { paper, .. }, destination) = (rendering, plan.destination);
    let style = rendering.style.clone();
    let (style, has_chart) = (
        &if rendering.answers { style.with_labels(true) } else { style },
        !rendering.without_chart,
    );
    let pages = Sheet::laid_out(selection.levels(), style, has_chart, *paper)
        .context(message!("`size`"))?
        .pages();
    let out = &destination.path;
    let first_page = if plan::is_picture(out) {
        out.clone()
    } else {
        out.join("sheet").with_extension(plan.ending())
    };
    let mut claims = claim_pages(destination, &first_page, pages)?;

    let Captions { levels, remarks, note, mut status } =
        Captions::of(&selection, rendering, control);
    let title = selection.pack().name.as_deref().unwrap_or_default();
    let names = levels.iter().flat_map(|level| [&level.name, &level.chapter]);
    let mut names = names.filter_map(Option::as_deref).chain([title]);
    if let Some(name) = names.find(|name| !Sheet::can_write(name)) {
        control.warn(format_args!(
            "the sheet leaves out what its font lacks, as in the name {name:?}"
        ));
    }
    // Paper is for players, to whom the note would mean nothing.
    let note = if paper.is_some() { String::new() } else { note };
    let sheet = Sheet::laid_out(&levels, style, has_chart, *paper)
        .context(message!("`size`"))?
        .with_title(title)
        .with_note(&note);
    let mut sheet = sheet.with_numbers(selection.numbers()).with_remarks(remarks);
    if rendering.answers {
        // What stands in the way of a solution has been said once.
        let mut quietly = *control;
        quietly.on_warning = quietly.on_warning.filter(|_| status == Status::Done);
        let answers = answers::of(&selection, rendering, &quietly);
        status = answers.iter().map(Answer::status).fold(status, Status::max);
        sheet = sheet.with_answers(answers.iter().map(answers::in_words));
    }
    if sheet.pages() != pages {
        // There are answers, or the new pars have added a curve, which leaves fewer rows.
        claims = claim_pages(destination, &first_page, sheet.pages())?;
    }

    control.begin(Phase::Drawing, claims.len());
    draw_pages(&claims, sheet.most_pixels(), control, |page| match plan.is_svg {
        true => sheet.svg(page).into_bytes(),
        false => sheet.picture(page).png(),
    })?;

    let next = page_path(&first_page, claims.len());
    if next.exists() {
        let next = next.display();
        control.warn(format_args!("{next} is not a page of this sheet, and is left as it was"));
    }
    Ok(Rendered { files: claims.into_iter().map(|claim| claim.path).collect(), status })
}

fn claim_pages(destination: &Destination, first: &Path, pages: usize) -> Result<Vec<Claim>> {
    let paths = (0..pages).map(|page| page_path(first, page));
    if first == destination.path {
        return paths.map(|path| destination.claim(&path, is_our_picture)).collect();
    }
    let names = Vec::from_iter(paths.map(|path| path.file_name().unwrap_or_default().to_owned()));
    destination.claim_within(&destination.path, &names, is_our_picture)
}

/// `sheet.png`, `sheet-2.png`, and so on.
fn page_path(first: &Path, page: usize) -> PathBuf {
    if page == 0 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    let is_svg = first.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    name.push(format!("-{}.{}", page + 1, if is_svg { "svg" } else { "png" }));
    first.with_file_name(name)
}

/// What a sheet says of its levels.
struct Captions {
    levels: Vec<Level>,
    /// What stands in place of a par, by the level's index.
    remarks: Vec<(usize, String)>,
    /// How much is shown as the input states it, and not proven.
    note: String,
    status: Status,
}

impl Captions {
    /// A `length` says that the par is out of reach, so a level with one is shown as it is. A kind
    /// that has no par is always solved, since that takes microseconds.
    fn of(selection: &Selection, rendering: &Rendering, control: &Control) -> Self {
        let (mut levels, standards) =
            (selection.levels().to_vec(), selection.standards(None, control));
        let is_bare = |&index: &usize| match &levels[index] {
            level if !level.puzzle.kind().has_par() => true,
            Level { par: Some(_), grade, .. } => grade.is_none(),
            Level { length, .. } => length.is_none(),
        };
        let indices: Vec<usize> = (0..levels.len()).filter(is_bare).collect();
        let bare = Vec::from_iter(indices.iter().map(|&index| levels[index].clone()));
        let numbers = Vec::from_iter(indices.iter().map(|&index| selection.numbers()[index]));
        control.begin(Phase::Solving, bare.len());
        let proof = |at: usize| rendering.proof.unwrap_or(standards[indices[at]].proof);
        let plan = |at: usize| crate::plan::Plan::to_solve(&bare[at], proof(at));
        let answers = search::answers(&bare, &numbers, plan, &rendering.options, control);

        let (mut status, mut remarks) = (Status::Done, Vec::new());
        let (mut stated_pars, mut stated_grades) = (levels.len() - bare.len(), 0);
        for (index, answer) in indices.into_iter().zip(answers) {
            answer.warn_unless_shown(control);
            status = status.max(answer.fitness());
            let (level, has_par) = (&mut levels[index], answer.level.puzzle.kind().has_par());
            let grade = level.grade.or(answer.grade(standards[index].bands));
            match (answer.par(), answer.length(), level.par) {
                // A solution that may not be shortest is no check of a par.
                (_, Some(_), Some(par)) => {
                    level.grade =
                        level.grade_or(Some(level.puzzle.grade(par, standards[index].bands)));
                    stated_pars += 1;
                }
                (_, Some(length), None) => {
                    level.length = Some(length);
                    level.grade = level.grade.or(answer.graded_moves().and(grade));
                }
                (par, None, stated) => {
                    if let Some((par, stated)) = par.zip(stated).filter(|(a, b)| a != b) {
                        let label = answer.label();
                        control.warn(format_args!(
                            "{label} has par {par}, not the {stated} that it states"
                        ));
                    }
                    let remark = match answer.outcome {
                        Outcome::Solved(_) => None,
                        Outcome::Found(_) => Some("several answers".into()),
                        Outcome::Unsolvable if has_par => Some("unsolvable".into()),
                        Outcome::Unsolvable => Some("no answer".into()),
                        Outcome::Limit { at_least, .. } => Some(format!("par at least {at_least}")),
                    };
                    let is_graded = remark.is_none();
                    stated_grades += usize::from(!has_par && is_graded && level.grade.is_some());
                    (level.par, level.grade) = (par, grade.filter(|_| is_graded));
                    remarks.extend(remark.map(|remark| (index, remark)));
                }
            }
        }
        let note = note(&levels, stated_pars, stated_grades);
        Self { levels, remarks, note, status }
    }
}

fn note(levels: &[Level], stated_pars: usize, stated_grades: usize) -> String {
    let has_lengths = levels.iter().any(|level| level.par.is_none() && level.length.is_some());
    let what = match stated_pars {
        0 if stated_grades == 0 => return String::new(),
        0 if stated_grades == levels.len() => "grades ".into(),
        0 => count(stated_grades, "grade") + " ",
        stated if has_lengths && stated == levels.len() => String::new(),
        stated if has_lengths => format!("{stated} "),
        stated if stated == levels.len() => "pars ".into(),
        stated => count(stated, "par") + " ",
    };
    format!("{what}as stated in the input")
}
