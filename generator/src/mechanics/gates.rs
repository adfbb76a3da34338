//! Gates: cells that only the ruby may cover.

use slidegen_levels::Kind;

use super::{Mechanic, MustMatter, building_sites};

pub(crate) static GATES: Mechanic = Mechanic {
    kinds: &[Kind::Blocks],
    list: |layout| layout.gates.len(),
    add: |draft| {
        // In a symmetric start, a gate gets its images before another is begun.
        let (mirror, gates, open) = (draft.mirror, &draft.layout.gates, building_sites(draft));
        let mut sites = Vec::from_iter(gates.iter().flat_map(|&gate| mirror.cells(gate)));
        sites.retain(|&image| open.contains(image));
        if sites.is_empty() {
            sites = open.cells();
        }
        draft.layout.gates.push(*draft.dice.pick(&sites)?);
        Some(())
    },
    remove: |layout, index| _ = layout.gates.remove(index),
    floor_cells: |layout, index| vec![layout.gates[index]],
    must_matter: Some(MustMatter {
        measure: "spare_gates",
        remark: "spare gate",
        is_waived: |settings| settings.allow_spare_gates.or(settings.allow_spare) == Some(true),
        // They matter all together, the template's among them.
        group: |layout, _| match layout.gates.len() {
            0 => Vec::new(),
            count => vec![(0..count).collect()],
        },
        only_hinders: true,
        ..MustMatter::NEW
    }),
    ..Mechanic::NEW
};
