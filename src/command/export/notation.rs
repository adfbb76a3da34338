//! `--to text`, `rush`, `tiles`, `sudoku` and `ruby-robbery`: notations that are also read, and so
//! live in `levels`.

use anyhow::Result;
use slidegen::Level;
use slidegen_levels::notation::{Unfit, UnfitLevel};

use super::Export;
use super::shipment::{Misfit, Shipment};
use crate::command::{Status, console};

type Writer = fn(&[Level]) -> Result<String, Unfit>;

pub fn export(export: &Export, write_all: Writer) -> Result<Status> {
    export_with_caveats(export, write_all, |_, _| Vec::new())
}

/// `caveats` gives warnings about the program that the notation is for, from the levels to write
/// and their numbers.
pub fn export_with_caveats(
    export: &Export,
    write_all: Writer,
    caveats: fn(&[Level], &[usize]) -> Vec<String>,
) -> Result<Status> {
    let mut shipment = Shipment::read(export, |levels| {
        let unfit = write_all(levels).err().into_iter().flat_map(|unfit| unfit.levels);
        unfit.map(|UnfitLevel { index, cause, .. }| Misfit { index, cause }).collect()
    })?;
    export.target.claim_file(&export.selection.input)?;
    caveats(&shipment.pack.levels, &shipment.numbers).into_iter().for_each(console::warn);
    let status = shipment.prove(&export.search)?;
    let text = write_all(&shipment.pack.levels)?;
    export.target.write(shipment.numbers.len(), |to| to.write_all(text.as_bytes()))?;
    Ok(status)
}
