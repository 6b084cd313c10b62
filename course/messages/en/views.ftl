trace-of-pcode = a trace of P-code
these-views = any of these views
the-view = the view `{ $name }`
view-of-other-language = the view `{ $name }` is of { $wanted }, and this input is { $found }
nothing-to-compare = there is no second automaton to compare with
no-clock = there is no clock here to time the engines by
