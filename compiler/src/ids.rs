//! The numbers by which every phase after the checker names the parts of a program.

index_vec::define_index_type! {
    /// Names a routine of a program. Routines are numbered as their bodies open, after [`MAIN`].
    pub struct RoutineId = u32;
}

index_vec::define_index_type! {
    /// Names a variable or parameter of a program.
    pub struct VariableId = u32;
}

index_vec::define_index_type! {
    /// Names a label of a program.
    pub struct LabelId = u32;
}

index_vec::define_index_type! {
    /// Names a unit of a program.
    pub struct UnitId = u32;
}

/// The program's own block.
pub const MAIN: RoutineId = RoutineId::from_raw_unchecked(0);
