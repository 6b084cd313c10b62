### What the pass that works on SSA form says of a change. `$row` is the row that it changed.

pass-always-constant = ({ $row }) uses { $name }, which is { $value } on every path that can run
pass-never-runs = ({ $row }) starts a block that can never run
